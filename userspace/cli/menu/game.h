#ifndef MENU_GAME_H
#define MENU_GAME_H

#include "base/paths.h"
#include "picture/preview.h"

#include <jansson.h>
#include <string.h>

/** An installed game. */
struct game {
    json_t *description;
    const char *title, *summary, *data;
    struct fab_path program;
    bool tried;  /* to record its preview */
    int preview; /* a descriptor, or -1 */
    int32_t preview_length;
    struct fab_preview_frame *frame; /* the one that shows; NULL until there is a preview */
};

/** As in `fabricade play NAME`: that of its file, which no other game has. */
static inline const char *game_name(const struct game *game)
{
    return strrchr(game->program.text, '/') + 1;
}

#endif
