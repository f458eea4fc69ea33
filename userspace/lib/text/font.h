/* Glyphs as images for the draw engine. Any thread may ask; a glyph lasts as long as the process.
 */
#ifndef TEXT_FONT_H
#define TEXT_FONT_H

#include <fabricade/text.h>

/** A glyph's pixels. The colours come from the text's palette. */
enum { FAB_GLYPH_CLEAR, FAB_GLYPH_INK, FAB_GLYPH_RIM };

struct fab_glyph {
    const struct fab_image *image; /* NULL if it has no ink */
    int32_t frame;
    struct fab_rect part; /* the ink and its rim, within the frame */
    int32_t left, top;    /* of that part, from the pen at the top of the line */
    int32_t advance;
};

/** Load the fonts now, to learn of a missing file at start-up and not in the first frame. */
bool fab_text_prepare(struct fab_error *error);

int32_t fab_font_height(enum fab_font font);

/** A character that no font has gives the replacement mark. */
struct fab_glyph fab_font_glyph(enum fab_font font, uint32_t code);

#endif
