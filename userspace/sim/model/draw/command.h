/* A command of the draw engine, as it lies in memory. docs/draw-engine.md defines the fields. */
#ifndef MODEL_DRAW_COMMAND_H
#define MODEL_DRAW_COMMAND_H

#include "draw_registers.h"

#include <stddef.h>
#include <stdint.h>

enum {
    FAB_DRAW_BEAT = 16, /* bytes that the engine's port moves at once: the unit of alignment */
    FAB_DRAW_PICTURE_BYTES = FAB_DRAW_WIDTH * FAB_DRAW_STRIP_ROWS * FAB_DRAW_STRIPS * 4,
    FAB_DRAW_BANKS = FAB_DRAW_PALETTE_ENTRIES / FAB_DRAW_BANK_ENTRIES,
    FAB_DRAW_CELL_SOURCE = 0x0FFFFFF0,
};

struct fab_draw_command {
    uint8_t op;
    uint8_t format;
    uint8_t flip;
    uint8_t opacity;
    uint8_t top, height; /* rows of the strip */
    uint8_t scale;
    uint8_t phase;        /* repeats of the first source row that are left out */
    uint16_t left, right; /* the clip; `right` lies just outside it */
    int16_t origin;       /* where the left edge of the columns falls */
    uint16_t columns;     /* source pixels in a row, or colours in a palette */
    uint32_t source;
    uint16_t stride; /* beats from row to row */
    uint8_t bank;
    uint8_t first; /* pixels to skip in each row's first beat */
    union {
        uint32_t colour;
        uint32_t flipped_source; /* TILES: stands for `source` in cells with FLIP_Y */
    };
    uint8_t shrink;
    uint8_t flipped_phase; /* TILES: likewise for `phase` */
    uint16_t cells;
};

#define FIELD_AT(field, NAME) (offsetof(struct fab_draw_command, field) == FAB_DRAW_AT_##NAME)
_Static_assert(sizeof(struct fab_draw_command) == 2 * (size_t)FAB_DRAW_BEAT && FIELD_AT(op, OP) &&
                   FIELD_AT(format, FORMAT) && FIELD_AT(flip, FLIP) && FIELD_AT(opacity, OPACITY) &&
                   FIELD_AT(top, TOP) && FIELD_AT(height, HEIGHT) && FIELD_AT(scale, SCALE) &&
                   FIELD_AT(phase, PHASE) && FIELD_AT(left, LEFT) && FIELD_AT(right, RIGHT) &&
                   FIELD_AT(origin, ORIGIN) && FIELD_AT(columns, COLUMNS) &&
                   FIELD_AT(source, SOURCE) && FIELD_AT(stride, STRIDE) && FIELD_AT(bank, BANK) &&
                   FIELD_AT(first, FIRST) && FIELD_AT(colour, COLOUR) && FIELD_AT(shrink, SHRINK) &&
                   FIELD_AT(flipped_phase, FLIPPED_PHASE) && FIELD_AT(cells, CELLS),
               "the command's layout must be the register map's");
#undef FIELD_AT

/** A source pixel takes 2^depth bits. */
static inline uint32_t fab_draw_depth(uint32_t format, uint32_t shrink)
{
    return format == FAB_DRAW_FORMAT_INDEXED      ? 3
           : format == FAB_DRAW_FORMAT_TRUECOLOUR ? 5
                                                  : shrink;
}

/** Round a length up to whole beats. */
static inline uint32_t fab_draw_padded(uint32_t bytes)
{
    return (bytes + FAB_DRAW_BEAT - 1) & ~(uint32_t)(FAB_DRAW_BEAT - 1);
}

#endif
