/* UTF-8 text. Characters that the console's own font lacks, such as Chinese, come from Unifont. */
#ifndef FABRICADE_TEXT_H
#define FABRICADE_TEXT_H

#include <fabricade/draw.h>
#include <fabricade/error.h>

enum fab_font {
    FAB_FONT_BODY,  /* lines 16 pixels tall */
    FAB_FONT_SMALL, /* lines 8 pixels tall, for figures and labels in ASCII */
};

/** The most bytes that one call draws. Besides ASCII, both fonts have ← ↑ → ↓ ◀ ▲ ▶ ▼ … × · • ° ± ✓
 * ♥ ★. */
enum { FAB_TEXT_LIMIT = 8191 };

enum fab_align { FAB_ALIGN_LEFT, FAB_ALIGN_CENTRE, FAB_ALIGN_RIGHT };

/** All zeros is white body text. */
struct fab_text_style {
    enum fab_font font;
    int32_t scale;
    fab_colour colour;
    fab_colour outline;   /* a one-pixel rim, for text over art */
    enum fab_align align; /* whether x is each line's left end, middle or right end */
    int32_t wrap_width;   /* break lines to this many pixels; 0 breaks only at '\n' */
    int32_t line_gap;     /* extra pixels between lines */
    int32_t typed_width;  /* if not 0, stop after this many pixels of text, in reading order */
};

/** A style in place, from its members: FAB_STYLE(.colour = FAB_GOLD, .scale = 2). */
#define FAB_STYLE(...) (&(const struct fab_text_style){__VA_ARGS__})

/** Draw text with its top at y, and return the box that it takes. */
struct fab_rect fab_draw_text(struct fab_canvas *canvas, int32_t x, int32_t y,
                              const struct fab_text_style *style, const char *format, ...)
    FAB_PRINTF(5);

/** The box that the text would take at (0, 0). */
struct fab_rect fab_measure_text(const struct fab_text_style *style, const char *text);

/** A number in writing, by value: `fab_figure_grouped(score).text`. */
struct fab_figure {
    char text[32];
};

/** As in 12,345. */
struct fab_figure fab_figure_grouped(uint64_t number);

/** The number if it has at most `length` digits; else rounded down to fit, as in 12k or 3M.
 *  `length` is at least 4. */
struct fab_figure fab_figure_short(uint64_t number, int32_t length);

/** Minutes, seconds and hundredths, as in 2:05.40. */
struct fab_figure fab_figure_clock(uint32_t milliseconds);

#endif
