/* Drawing, which only reads. */
#ifndef LIFE_VIEW_H
#define LIFE_VIEW_H

#include "../game.h"

#include <fabricade/ui.h>

void view_draw(const struct game *game, struct fab_canvas *canvas);

/* Its parts. */
void view_world(const struct game *game, struct fab_canvas *canvas, const struct camera *camera);
void view_tool(const struct game *game, struct fab_canvas *canvas);
void view_bars(const struct game *game, struct fab_canvas *canvas);
void view_lab(const struct game *game, struct fab_canvas *canvas);
void view_shelf(const struct game *game, struct fab_canvas *canvas);

/** Both planes of a grid, in the colours of the rule that it is for. */
void view_grid(const struct game *game, struct fab_canvas *canvas, const struct fab_life_grid *grid,
               struct fab_rect place, int32_t zoom, bool forest);

void view_icon(const struct game *game, struct fab_canvas *canvas, int32_t icon, int32_t x,
               int32_t y, uint8_t fade);
/** A row of a list. */
void view_row(struct fab_canvas *canvas, struct fab_rect area, const char *label, bool chosen);

/** Such as "30/s". */
struct fab_figure view_speed(const struct game *game);

#endif
