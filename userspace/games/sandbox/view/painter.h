/* The parts of the picture, from back to front. */
#ifndef SANDBOX_VIEW_PAINTER_H
#define SANDBOX_VIEW_PAINTER_H

#include "../rules/game.h"

#include <fabricade/draw.h>

struct painter {
    const struct game *game;
    struct fab_canvas *canvas;
    int32_t scale;
    int32_t left, top; /* the screen's corner in the scaled world */
    struct sky_colour sky;
};

/** Frames of art/marks.png. */
enum mark { MARK_CRACKS, CRACK_STAGES = 4, MARK_RED_HEART = CRACK_STAGES, MARK_BLACK_HEART };

static inline int32_t screen_x(const struct painter *painter, fab_fixed x)
{
    return fab_whole(x * painter->scale) - painter->left;
}

static inline int32_t screen_y(const struct painter *painter, fab_fixed y)
{
    return fab_whole(y * painter->scale) - painter->top;
}

/** The line of the screen at which the sun and moon begin to sink behind the hills. */
enum { SKYLINE = 132 };

/** Where the middle of the sun is on the screen; the moon is where the sun was 12 hours ago. */
struct spot sky_position(fab_fixed hour);

/** The sky's colours from the top of the screen, for a picture whose horizon is at that line. */
void paint_gradient(const struct painter *painter, int32_t zenith, int32_t horizon);
void paint_sky(const struct painter *painter);

/** Walls and blocks; then whatever `paint_between` draws; then liquids. */
void paint_terrain(const struct painter *painter, void (*paint_between)(const struct painter *));

void paint_figures(const struct painter *painter);
void paint_shade(const struct painter *painter);

/** An item with its middle at a place. `size` is 1 as a drop, 2 in a line and 3 in a slot. */
void paint_item(const struct painter *painter, const struct item *item, int32_t x, int32_t y,
                int32_t size, uint8_t fade);

/** A slot, with a count if that is over 1. */
void paint_slot(const struct painter *painter, struct fab_rect area, const struct item *item,
                int32_t count, uint8_t fade);

void paint_aim(const struct painter *painter);
void paint_hud(const struct painter *painter);
void paint_pack(const struct painter *painter);
void paint_title(const struct painter *painter);

#endif
