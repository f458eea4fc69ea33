/* Lines out of text. */
#ifndef TEXT_LINE_H
#define TEXT_LINE_H

#include <fabricade/text.h>

struct fab_line {
    const char *end;  /* of what is drawn */
    const char *next; /* the following line; NULL after the last */
    int32_t width;    /* at scale 1 */
};

/** The first line of the text that fits in `limit` pixels at scale 1, or its first character. */
struct fab_line fab_take_line(enum fab_font font, const char *text, int32_t limit);

#endif
