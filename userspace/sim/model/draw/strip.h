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
    bool keyed;     /* index `key` is clear */
    uint8_t key;
    uint8_t last;                 /* the highest opaque index */
    uint8_t odd_first, odd_count; /* a run that covers the other lower indices that are not opaque */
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

/** The loops over pixels, built once for each instruction set. */
struct fab_draw_painter {
    /** Run a checked BLIT or TILES command; false if a source reaches past the window. */
    bool (*blit)(struct fab_draw_strip *strip, const struct fab_draw_command *command);
    bool (*tiles)(struct fab_draw_strip *strip, const struct fab_draw_command *command,
                  const uint32_t *cells);
    /** Look every mark up, so that the table may change. */
    void (*settle)(struct fab_draw_strip *strip);
    /** Write the strip's rows out. */
    void (*flush)(const struct fab_draw_strip *strip, uint32_t *target);
    void (*clear)(struct fab_draw_strip *strip, uint32_t background);
};

extern const struct fab_draw_painter fab_draw_baseline_painter; /* SSE2 or NEON */
extern const struct fab_draw_painter fab_draw_avx2_painter;     /* on x86-64 only */

/** The core's job with a painter of the caller's choice; fab_draw_core picks the fastest. */
uint32_t fab_draw_run_job(const struct fab_draw_painter *painter,
                          const uint32_t registers[FAB_PAGE_WORDS], uint8_t *window,
                          struct fab_draw_strip *strip);

#endif
