#include "painter.h"

enum { FRAMES_A_POSE = 12 };

void open_box(const struct painter *painter, struct point origin, int32_t width, int32_t height)
{
    const struct fab_rect area = {origin.x, origin.y, width, height};
    fab_draw_box(painter->canvas, area);
    fab_push_panel(painter->canvas, area);
}

void open_window(const struct painter *painter, struct point origin, int32_t width, int32_t height,
                 const char *heading)
{
    struct fab_canvas *canvas = painter->canvas;
    const struct fab_rect cross = close_area(width);
    open_box(painter, origin, width, height);
    fab_draw_text(canvas, 16, 12, FAB_STYLE(.colour = FAB_GOLD), "%s", heading);
    fab_draw_fill(canvas, (struct fab_rect){10, 33, width - 20, 1}, FAB_STEEL);
    fab_draw_fill(canvas, (struct fab_rect){cross.x + 2, cross.y + 2, 20, 20},
                  pointer_in(painter->state, origin, cross) ? FAB_CORAL : FAB_SLATE);
    fab_draw_text(canvas, cross.x + 13, cross.y + 3,
                  FAB_STYLE(.colour = FAB_PAPER, .align = FAB_ALIGN_CENTRE), "×");
}

void paint_icon(const struct painter *painter, int32_t icon, int32_t x, int32_t y)
{
    fab_draw_sprite(painter->canvas, &(struct fab_sprite){painter->art->icons, icon, x, .y = y});
}

struct fab_sprite sprite_of(const struct painter *painter, const struct kind *kind, int32_t x,
                            int32_t y)
{
    const struct picture *picture = &kind->picture;
    const int32_t out_of_step = (x + 3 * y) / TILE * 5 & 63; /* or a row of them would march */
    const int32_t pose = (painter->state->time + out_of_step) / FRAMES_A_POSE % picture->frames;
    return (struct fab_sprite){.image = picture->sheet,
                               .frame = picture->frame + pose,
                               .x = x + (TILE - picture->size) / 2,
                               .y = y + TILE - picture->size};
}

void paint_portrait(const struct painter *painter, const struct kind *kind, int32_t x, int32_t y,
                    int32_t size)
{
    const struct fab_rect area = {x, y, size, size};
    fab_draw_fill(painter->canvas, area, FAB_RGB(0x3B3A68));
    if (kind != NULL && kind->picture.sheet != NULL) {
        struct fab_sprite sprite = sprite_of(painter, kind, 0, 0);
        sprite.scale = fab_max(1, size / kind->picture.size);
        sprite.x = sprite.y = (size - sprite.scale * kind->picture.size) / 2;
        fab_push_panel(painter->canvas, area);
        fab_draw_sprite(painter->canvas, &sprite);
        fab_pop_panel(painter->canvas);
    }
    fab_draw_outline(painter->canvas, area, 1, FAB_STEEL);
}

fab_colour colour_of_forecast(const struct painter *painter, struct forecast forecast)
{
    const int32_t health = painter->state->player.stats[STAT_HEALTH];
    if (forecast.verdict != VERDICT_WIN) {
        return FAB_CORAL;
    }
    if (forecast.damage == 0) {
        return FAB_LEAF;
    }
    return forecast.damage < health / 8   ? FAB_PAPER
           : forecast.damage < health / 3 ? FAB_GOLD
                                          : FAB_EMBER;
}
