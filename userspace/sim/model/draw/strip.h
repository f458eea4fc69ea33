/* The model's on-chip memory: one strip and the palettes.
 *
 * Looking colours up is what a CPU does worst, so the model puts it off. An opaque pixel is stored
 * as a 16-bit mark, its place in `table`, and looked up ("settled") only when something translucent
 * falls on it or the strip is flushed. The pixels are the same as the RTL's. */
#ifndef MODEL_DRAW_STRIP_H
#define MODEL_DRAW_STRIP_H

#include "model/core.h"
#include "model/draw/command.h"

#include <stdbool.h>

enum {
    FAB_DRAW_LANES = 16, /* pixels in a chunk */
    /* A chunk that is partly on the screen needs a margin at either side. */
    FAB_DRAW_PITCH = FAB_DRAW_WIDTH + 2 * FAB_DRAW_LANES,
    FAB_DRAW_SOLIDS = 1024,    /* plain colours that the table holds, after the palettes */
    FAB_DRAW_SETTLED = 0xFFFF, /* the mark of a pixel whose colour is in `colours` */
};

/** Which indices of a loaded palette can be drawn as marks. The rest are blended. */
struct fab_draw_palette {
    uint16_t count; /* 0 once any of its entries is overwritten */
    bool marked;    /* the strip may hold marks of it */
    bool simple;    /* every index up to `last` is opaque or the key */
    uint8_t keyed;  /* 255 if index `key` is clear, else 0 */
    uint8_t key;
    uint8_t last;                 /* the highest opaque index, or the key just above it */
    uint8_t odd_first, odd_count; /* a run that covers the other lower indices that are not */
};

struct fab_draw_strip {
    uint16_t marks[FAB_DRAW_STRIP_ROWS * FAB_DRAW_PITCH];
    uint32_t colours[FAB_DRAW_STRIP_ROWS * FAB_DRAW_PITCH];
    uint32_t table[FAB_DRAW_PALETTE_ENTRIES + FAB_DRAW_SOLIDS];
    uint32_t solids;
    struct fab_draw_palette palettes[FAB_DRAW_BANKS];
    uint8_t quotients[FAB_DRAW_SCALE_LIMIT + 1][FAB_DRAW_SCALE_LIMIT + FAB_DRAW_LANES]; /* j / i */
    const uint8_t *window;
};

/** Make a strip ready for a job. All zeros is a strip that has run none. */
void fab_draw_prepare(struct fab_draw_strip *strip, const uint8_t *window);

struct fab_draw_palette fab_draw_classify(const uint32_t *colours, uint16_t count);

/** The core's job, on SSE2 or NEON and (x86-64 only) on AVX2. fab_draw_core picks the faster. */
uint32_t fab_draw_run_baseline(uint32_t registers[FAB_PAGE_WORDS], uint8_t *window, void *strip);
uint32_t fab_draw_run_avx2(uint32_t registers[FAB_PAGE_WORDS], uint8_t *window, void *strip);

#endif
