#include "view.h"

#include "painter.h"

static void paint_play(const struct painter *painter)
{
    const struct fab_image *backdrop = painter->world->floor->backdrop;
    if (backdrop != NULL) {
        fab_draw_sprite(painter->canvas, &(struct fab_sprite){.image = backdrop});
    }
    if (painter->state->scene == SCENE_BOOK) {
        paint_book(painter);
    } else if (painter->state->scene == SCENE_PUZZLE) {
        paint_puzzle(painter);
    } else {
        paint_floor(painter);
        paint_panels(painter);
    }
    if (painter->state->scene == SCENE_TALKING) {
        paint_dialogue(painter);
    } else if (painter->state->scene == SCENE_SHOP) {
        paint_shop(painter);
    } else if (painter->state->scene == SCENE_TRAVEL) {
        paint_travel(painter);
    }
}

void view_draw(const struct world *world, struct fab_canvas *canvas)
{
    const struct painter painter = {world, world->state, &world->content->art,
                                    &world->tuning->panels, canvas};
    switch (world->state->scene) {
    case SCENE_TITLE:
        paint_title(&painter);
        break;
    case SCENE_GAME_OVER:
        paint_game_over(&painter);
        break;
    case SCENE_ENDING:
        paint_ending(&painter);
        break;
    default:
        paint_play(&painter);
    }
}
