/* <fabricade/draw.h> a pixel at a time, straight from its description: the judge of the driver
 * and the engine together. It shares no code with them. */
#ifndef DRAW_REFERENCE_H
#define DRAW_REFERENCE_H

#include <fabricade/draw.h>

struct reference {
    uint32_t pixels[FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT];
    int32_t x, y;         /* the panel's origin */
    struct fab_rect clip; /* on the screen */
};

void reference_begin(struct reference *picture, fab_colour background);
void reference_enter_panel(struct reference *picture, struct fab_rect area);
void reference_leave_panels(struct reference *picture);
void reference_fill(struct reference *picture, struct fab_rect area, fab_colour colour);
void reference_sprite(struct reference *picture, const struct fab_sprite *sprite);
void reference_tiles(struct reference *picture, const struct fab_tile_layer *layer);
void reference_grid(struct reference *picture, const struct fab_grid *grid);

/** Zoomed out, a pixel is lit if any of its cells is. */
void reference_cells(struct reference *picture, const struct fab_cells *cells);

/** Fail the test at the first pixel in which two screens differ. */
void assert_same_screen(const uint32_t *actual, const uint32_t *expected, uint32_t seed);

#endif
