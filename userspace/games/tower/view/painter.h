/* What the parts of the view share. */
#ifndef TOWER_PAINTER_H
#define TOWER_PAINTER_H

#include "../layout.h"
#include "../rules/fight.h"
#include "art.h"
#include "phrases.h"

#include <fabricade/numbers.h>

struct painter {
    const struct world *world;
    const struct state *state;
    const struct art *art;
    const struct panels *panels;
    struct fab_canvas *canvas;
};

/** Begin a framed panel; end it with fab_pop_panel. */
void open_box(const struct painter *painter, struct point origin, int32_t width, int32_t height);

/** Begin a panel with a heading and a cross to shut it. */
void open_window(const struct painter *painter, struct point origin, int32_t width, int32_t height,
                 const char *heading);

void paint_icon(const struct painter *painter, int32_t icon, int32_t x, int32_t y);

/** A kind's animated picture, standing in the cell whose corner is (x, y). */
struct fab_sprite sprite_of(const struct painter *painter, const struct kind *kind, int32_t x,
                            int32_t y);

/** A picture fitted to a framed square. */
void paint_portrait(const struct painter *painter, const struct kind *kind, int32_t x, int32_t y,
                    int32_t size);

/** Green for a free fight, through to red for one that cannot be won. */
fab_colour colour_of_forecast(const struct painter *painter, struct forecast forecast);

void paint_floor(const struct painter *painter);
void paint_panels(const struct painter *painter);
void paint_dialogue(const struct painter *painter);
void paint_shop(const struct painter *painter);
void paint_travel(const struct painter *painter);
void paint_book(const struct painter *painter);
void paint_puzzle(const struct painter *painter);
void paint_title(const struct painter *painter);
void paint_game_over(const struct painter *painter);
void paint_ending(const struct painter *painter);

#endif
