#include "view.h"

#include "painter.h"

void view_draw(const struct game *game, struct fab_canvas *canvas)
{
    const struct state *state = game->state;
    const struct painter painter = {
        .game = game,
        .canvas = canvas,
        .scale = 2,
        .left = fab_whole(state->camera_x * 2),
        .top = fab_whole(state->camera_y * 2),
        .sky = game_sky(game),
    };
    paint_sky(&painter);
    paint_terrain(&painter, paint_figures);
    paint_shade(&painter);
    if (state->scene == SCENE_TITLE) {
        paint_title(&painter);
    } else if (state->scene == SCENE_PACK) {
        paint_pack(&painter);
    } else {
        paint_aim(&painter);
        paint_hud(&painter);
    }
}

void view_draw_map(const struct game *game, struct fab_canvas *canvas, int32_t x, int32_t y)
{
    const struct content *content = game->content;
    const struct painter noon = {game, canvas, 1, x, y, content->sky[content->sky_count / 2]};
    paint_gradient(&noon, -y, content->generator.ground_row * BLOCK - y);
    paint_terrain(&noon, paint_figures);
}
