#include "draw/palettes.h"

#include <string.h>

uint32_t fab_frame_add_palette(struct fab_canvas *canvas, const struct fab_palette *palette,
                               uint32_t count, uint16_t *bucket)
{
    const uint32_t bytes = count * (uint32_t)sizeof(fab_colour);
    const uint32_t whole_banks = (count + FAB_DRAW_BANK_ENTRIES - 1) & -FAB_DRAW_BANK_ENTRIES;
    if (canvas->palette_count == FAB_CANVAS_PALETTES) {
        fab_frame_fail(canvas, "a frame can hold %d palettes", FAB_CANVAS_PALETTES);
        return 0;
    }
    const uint32_t offset = fab_frame_reserve(canvas, bytes);
    if (offset == 0) {
        return 0;
    }
    memcpy(canvas->window + offset, palette->colours, bytes);
    memcpy(&canvas->colours[canvas->colour_count], palette->colours,
           whole_banks * sizeof(fab_colour));
    canvas->palettes[canvas->palette_count] = (struct fab_frame_palette){
        .colours = canvas->colour_count, .count = count, .offset = offset, .next = *bucket};
    canvas->colour_count += whole_banks;
    *bucket = (uint16_t)++canvas->palette_count;
    return canvas->palette_count - 1;
}
