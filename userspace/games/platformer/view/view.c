#include "view.h"

#include "painter.h"

#include <fabricade/game.h>

void view_draw(const struct world *world, struct fab_canvas *canvas)
{
    const struct state *state = world->state;
    const struct level *level = world->level;
    const struct painter painter = {
        .world = world,
        .state = state,
        .canvas = canvas,
        .camera_x = fab_whole(state->camera.x),
        .camera_y = fab_whole(state->camera.y) - (state->camera.shake / 2 % 2) * 4,
        .clock = state->time + (state->scene == SCENE_PLAYING ? 0 : state->scene_time),
    };
    const struct fab_map_view view = {painter.camera_x, painter.camera_y,
                                      fab_milliseconds(painter.clock)};

    fab_draw_map(canvas, level->map, &view);
    paint_things(&painter);
    paint_actors(&painter);
    paint_boss(&painter);
    paint_ghost(&painter);
    paint_hero(&painter);
    if (level->front != NULL) {
        fab_draw_map_layer(canvas, level->map, level->front, &view);
    }
    paint_effects(&painter);
    paint_weather(&painter);
    paint_screen(&painter);
}
