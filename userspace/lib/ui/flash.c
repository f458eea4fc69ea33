#include <fabricade/ui.h>

void fab_draw_flash(struct fab_canvas *canvas, const struct fab_sprite *sprite)
{
    struct fab_palette white = sprite->image->palette;
    for (size_t i = 0; i < FAB_COUNT(white.colours); i++) {
        white.colours[i] |= white.colours[i] >> 24 != 0 ? 0xFFFFFF : 0;
    }
    struct fab_sprite flash = *sprite;
    flash.palette = &white;
    fab_draw_sprite(canvas, &flash);
}
