/* The characters that the console's own fonts lack. Not thread-safe. */
#ifndef TEXT_UNIFONT_H
#define TEXT_UNIFONT_H

#include <fabricade/error.h>
#include <stdint.h>

enum { FAB_BITMAP_SIZE = 16 };

/** A character, with bit 0 of a row leftmost. */
struct fab_bitmap {
    uint16_t rows[FAB_BITMAP_SIZE];
    int32_t advance;
};

/** Whether the font is installed. This does not open it. */
bool fab_unifont_find(struct fab_error *error);

/** False if the font lacks the character, or cannot be opened, which gets one notice. */
bool fab_unifont_render(uint32_t code, struct fab_bitmap *bitmap);

#endif
