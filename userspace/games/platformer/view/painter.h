/* What the parts of the view share. */
#ifndef PLATFORMER_PAINTER_H
#define PLATFORMER_PAINTER_H

#include "../rules/world.h"
#include "art.h"

#include <fabricade/ui.h>

enum { MIDDLE = FAB_SCREEN_WIDTH / 2 };

struct painter {
    const struct world *world;
    const struct state *state;
    struct fab_canvas *canvas;
    int32_t camera_x, camera_y; /* shaken */
    int32_t clock;              /* frames, for animation; it runs in every scene */
};

/** Draw a sprite whose x and y are the middle of its base, in the map's pixels. */
static inline void paint(const struct painter *painter, struct fab_sprite sprite)
{
    sprite.x -= painter->camera_x + sprite.image->width / 2;
    sprite.y -= painter->camera_y + sprite.image->height;
    fab_draw_sprite(painter->canvas, &sprite);
}

void paint_things(const struct painter *painter);
void paint_actors(const struct painter *painter);
void paint_boss(const struct painter *painter);
void paint_ghost(const struct painter *painter);
void paint_hero(const struct painter *painter);
void paint_effects(const struct painter *painter);
void paint_weather(const struct painter *painter);

/** The status, with any sign that is being read and, at first, the level's name. */
void paint_hud(const struct painter *painter);
void paint_status(const struct painter *painter);
void paint_level_name(const struct painter *painter, int32_t y);

struct fab_figure as_clock(int32_t frames);
struct fab_figure best_clock(const struct painter *painter);

/** Whatever the scene lays over the level. */
void paint_screen(const struct painter *painter);

#endif
