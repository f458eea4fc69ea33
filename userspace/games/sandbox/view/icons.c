/* Items as pictures, and the slots that hold them. */
#include "painter.h"

#include <fabricade/ui.h>

static int32_t icon_frame(const struct item *item)
{
    if (item->shape == SHAPE_LIQUID) {
        return item->tile + LIQUID_FRAMES - 8;
    }
    const int32_t all_sides_open = item->shape == SHAPE_WALL ? 0 : 31;
    return item->tile + (item->look == LOOK_EDGED ? all_sides_open : 0);
}

void paint_item(const struct painter *painter, const struct item *item, int32_t x, int32_t y,
                int32_t size, uint8_t fade)
{
    if (item->id == ITEM_AIR) {
        return;
    }
    const struct content *content = painter->game->content;
    const struct fab_image *image = item->is_block ? content->blocks : content->icons;
    const int32_t scale = item->is_block || size == 3 ? size : 1 + size / 2;
    fab_draw_sprite(painter->canvas, &(struct fab_sprite){.image = image,
                                                          .frame = icon_frame(item),
                                                          .x = x - image->width * scale / 2,
                                                          .y = y - image->height * scale / 2,
                                                          .scale = scale,
                                                          .fade = fade});
}

void paint_slot(const struct painter *painter, struct fab_rect area, const struct item *item,
                int32_t count, uint8_t fade)
{
    fab_draw_fill(painter->canvas,
                  (struct fab_rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2},
                  FAB_SLATE);
    fab_draw_outline(painter->canvas, area, 1, FAB_STEEL);
    paint_item(painter, item, area.x + area.width / 2, area.y + area.height / 2, 3, fade);
    if (count > 1) {
        fab_draw_text(painter->canvas, area.x + area.width - 2, area.y + area.height - 16,
                      &(struct fab_text_style){.colour = fade > 0 ? FAB_STEEL : FAB_PAPER,
                                               .outline = FAB_INK,
                                               .align = FAB_ALIGN_RIGHT},
                      "%d", count);
    }
}
