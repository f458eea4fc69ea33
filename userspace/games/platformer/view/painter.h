/* What the parts of the view share. */
#ifndef PLATFORMER_PAINTER_H
#define PLATFORMER_PAINTER_H

#include "../rules/world.h"
#include "art.h"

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

/** The score, signs, and whatever card or menu the scene has. */
void paint_screen(const struct painter *painter);

#endif
