#include "base/utf8.h"
#include "text/font.h"
#include "text/line.h"

#include <fabricade/numbers.h>
#include <stdarg.h>
#include <stdio.h>

/* Where glyphs go, and in which colours. With no pen, text is only measured. */
struct pen {
    struct fab_canvas *canvas;
    struct fab_palette palette;
};

static void draw_line(const struct pen *pen, enum fab_font font, int32_t scale, int32_t x,
                      int32_t y, const char *text, const char *end, int32_t right)
{
    while (text < end && x < right) {
        const struct fab_glyph glyph = fab_font_glyph(font, fab_next_character(&text));
        if (glyph.image != NULL) {
            fab_draw_sprite(pen->canvas, &(struct fab_sprite){.image = glyph.image,
                                                              .frame = glyph.frame,
                                                              .x = x + glyph.left * scale,
                                                              .y = y + glyph.top * scale,
                                                              .part = glyph.part,
                                                              .scale = scale,
                                                              .palette = &pen->palette});
        }
        x += glyph.advance * scale;
    }
}

static struct fab_rect lay_out(const struct pen *pen, int32_t x, int32_t y,
                               const struct fab_text_style *style, const char *text)
{
    const int32_t scale = fab_clamp(style->scale, 1, 64);
    const int32_t limit = style->wrap_width > 0 ? style->wrap_width / scale : INT32_MAX / 128;
    const int32_t height = fab_font_height(style->font) * scale;
    int32_t untyped = style->typed_width != 0 ? style->typed_width : INT32_MAX;
    struct fab_rect box = {x, y, 0, 0};
    for (int32_t top = y; text != NULL; top += height + style->line_gap) {
        const struct fab_line line = fab_take_line(style->font, text, limit);
        const int32_t width = line.width * scale;
        const int32_t left = style->align == FAB_ALIGN_RIGHT    ? x - width
                             : style->align == FAB_ALIGN_CENTRE ? x - width / 2
                                                                : x;
        if (pen != NULL) {
            draw_line(pen, style->font, scale, left, top, text, line.end,
                      untyped < width ? left + untyped : INT32_MAX);
            untyped = fab_max(untyped, width) - width;
        }
        box =
            (struct fab_rect){fab_min(box.x, left), y, fab_max(box.width, width), top + height - y};
        text = line.next;
    }
    return box;
}

struct fab_rect fab_measure_text(const struct fab_text_style *style, const char *text)
{
    return lay_out(NULL, 0, 0, style, text);
}

/* On one line of our own letters, a rim falls only in the gaps. */
static bool rims_may_cover_ink(const struct fab_text_style *style, const char *text)
{
    while (*text >= ' ' && *text <= '~') {
        text++;
    }
    return *text != '\0' || style->wrap_width > 0;
}

struct fab_rect fab_draw_text(struct fab_canvas *canvas, int32_t x, int32_t y,
                              const struct fab_text_style *style, const char *format, ...)
{
    char text[FAB_TEXT_LIMIT + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    struct pen pen = {.canvas = canvas};
    pen.palette.colours[FAB_GLYPH_RIM] = style->outline;
    if (style->outline != 0 && rims_may_cover_ink(style, text)) {
        lay_out(&pen, x, y, style, text);
        pen.palette.colours[FAB_GLYPH_RIM] = 0;
    }
    pen.palette.colours[FAB_GLYPH_INK] = style->colour != 0 ? style->colour : FAB_RGB(0xFFFFFF);
    return lay_out(&pen, x, y, style, text);
}
