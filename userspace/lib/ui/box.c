#include "ui/shapes.h"

#include <fabricade/ui.h>

void fab_draw_rounded(struct fab_canvas *canvas, struct fab_rect area, int32_t cut,
                      fab_colour colour)
{
    for (int32_t row = 0; row < cut; row++) {
        struct fab_rect line = {area.x + cut - row, area.y + row, area.width - 2 * (cut - row), 1};
        fab_draw_fill(canvas, line, colour);
        line.y = area.y + area.height - 1 - row;
        fab_draw_fill(canvas, line, colour);
    }
    fab_draw_fill(
        canvas, (struct fab_rect){area.x, area.y + cut, area.width, area.height - 2 * cut}, colour);
}

/* A frame two pixels thick that stands `inset` pixels inside the area, lit from above. */
static void draw_frame(struct fab_canvas *canvas, struct fab_rect area, int32_t inset)
{
    const int32_t left = area.x + inset, right = area.x + area.width - inset;
    const int32_t top = area.y + inset, bottom = area.y + area.height - inset;
    const int32_t width = right - left, height = bottom - top;
    fab_draw_fill(canvas, (struct fab_rect){left + 1, top + 1, width - 2, 1}, FAB_STEEL);
    fab_draw_fill(canvas, (struct fab_rect){left + 2, top, width - 4, 1}, FAB_MIST);
    fab_draw_fill(canvas, (struct fab_rect){left + 1, bottom - 2, width - 2, 1}, FAB_STEEL);
    fab_draw_fill(canvas, (struct fab_rect){left + 2, bottom - 1, width - 4, 1}, FAB_SLATE);
    fab_draw_fill(canvas, (struct fab_rect){left, top + 2, 2, height - 4}, FAB_STEEL);
    fab_draw_fill(canvas, (struct fab_rect){right - 2, top + 2, 2, height - 4}, FAB_STEEL);
    for (int32_t corner = 0; corner < 4; corner++) {
        const struct fab_rect stud = {corner & 1 ? right - 5 : left + 3,
                                      corner & 2 ? bottom - 5 : top + 3, 2, 2};
        fab_draw_fill(canvas, stud, FAB_GOLD);
    }
}

void fab_draw_box(struct fab_canvas *canvas, struct fab_rect area)
{
    const struct fab_rect shadow = {area.x + 2, area.y + area.height - 2, area.width - 4, 5};
    fab_draw_rounded(canvas, shadow, 2, FAB_RGBA(0, 80));
    fab_draw_rounded(canvas, area, 3, FAB_INK);
    draw_frame(canvas, area, 1);
}

void fab_draw_outline(struct fab_canvas *canvas, struct fab_rect area, int32_t thickness,
                      fab_colour colour)
{
    const int32_t inner = area.height - 2 * thickness;
    const struct fab_rect sides[] = {
        {area.x + 1, area.y, area.width - 2, thickness},
        {area.x + 1, area.y + area.height - thickness, area.width - 2, thickness},
        {area.x, area.y + thickness, thickness, inner},
        {area.x + area.width - thickness, area.y + thickness, thickness, inner},
    };
    for (size_t i = 0; i < FAB_COUNT(sides); i++) {
        fab_draw_fill(canvas, sides[i], colour);
    }
}

void fab_draw_button(struct fab_canvas *canvas, struct fab_rect area, bool chosen, bool pointed)
{
    const struct fab_rect face = fab_rect_grown(area, -1);
    const struct fab_rect lip = {face.x, face.y + face.height - 2, face.width, 2};
    fab_draw_outline(canvas, area, 1, chosen ? FAB_GOLD : pointed ? FAB_MIST : FAB_RGB(0x3D3E6E));
    fab_draw_fill(canvas, face, chosen || pointed ? FAB_RGB(0x45477C) : FAB_SLATE);
    fab_draw_fill(canvas, lip, FAB_RGBA(FAB_INK & 0xFFFFFFU, 110));
}
