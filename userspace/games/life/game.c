#include "game.h"

#include <stdarg.h>
#include <stdio.h>

enum { NOTICE_FRAMES = 150, FIRST_REPEAT = 20, REPEAT_PERIOD = 4 };

void game_notice(const struct game *game, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->state->notice, sizeof game->state->notice, format, arguments);
    va_end(arguments);
    game->state->notice_frames = NOTICE_FRAMES;
}

void game_watch_repeats(const struct game *game, const struct fab_input *input)
{
    const uint64_t directions = 1U << FAB_UP | 1U << FAB_DOWN | 1U << FAB_LEFT | 1U << FAB_RIGHT;
    int32_t *frames = &game->state->repeat_frames;
    if ((input->held & directions) == 0 || (input->pressed & directions) != 0) {
        *frames = 0;
    } else {
        *frames += *frames >= FIRST_REPEAT ? 1 - REPEAT_PERIOD : 1;
    }
}

int32_t game_repeated_axis(const struct game *game, const struct fab_input *input,
                           enum fab_control less, enum fab_control more)
{
    return game->state->repeat_frames >= FIRST_REPEAT ? fab_axis(input, less, more)
                                                      : fab_pressed_axis(input, less, more);
}
