/* The world. The draw engine reads it where the core left it; only close up, where a cell is a
 * picture, are the few that show turned into tiles. */
#include "view.h"

#include "../camera.h"
#include "../tools.h"

enum {
    GRID_ZOOM = 3,
    PICTURE_ZOOM = 4,
    MOST_COLUMNS = FAB_SCREEN_WIDTH / ICON_SIZE + 1,
    MOST_ROWS = FAB_SCREEN_HEIGHT / ICON_SIZE + 1,
};

static void draw_plane(struct fab_canvas *canvas, const struct fab_life_grid *grid, int32_t plane,
                       struct fab_rect place, int32_t zoom, fab_colour colour)
{
    struct fab_cells cells = fab_life_grid_cells(grid, plane);
    cells.x = place.x;
    cells.y = place.y;
    cells.zoom = zoom;
    cells.colour = colour;
    if (cells.bits != NULL && cells.columns > 0) {
        fab_draw_cells(canvas, &cells);
    }
}

void view_grid(const struct game *game, struct fab_canvas *canvas, const struct fab_life_grid *grid,
               struct fab_rect place, int32_t zoom, bool forest)
{
    /* Squirrels show through their trees. Zoomed out, that would lose the rows between pixels. */
    const fab_colour tree = game->tuning->tree | (zoom < 0 ? FAB_RGB(0) : 0);
    draw_plane(canvas, grid, 1, place, zoom, game->tuning->squirrel);
    draw_plane(canvas, grid, 0, place, zoom, forest ? tree : game->tuning->cell);
}

static void draw_pictures(const struct game *game, struct fab_canvas *canvas,
                          const struct camera *camera)
{
    const struct point first = camera_to_cell(camera, 0, 0);
    const struct fab_rect corner =
        camera_to_screen(camera, (struct fab_rect){first.x, first.y, 1, 1});
    const int32_t columns = FAB_SCREEN_WIDTH / corner.width + 1;
    const int32_t rows = FAB_SCREEN_HEIGHT / corner.width + 1;
    const bool forest = game_has_squirrels(game);
    fab_tile tiles[MOST_COLUMNS * MOST_ROWS];
    fab_tile *tile = tiles;
    for (int32_t y = first.y; y < first.y + rows; y++) {
        for (int32_t x = first.x; x < first.x + columns; x++) {
            const uint32_t state = fab_life_get(game->store->life, x, y);
            const uint32_t look = fab_scramble((uint32_t)x + ((uint32_t)y << 16)) % LOOKS;
            *tile++ =
                state == 0 ? 0 : FAB_TILE(forest ? (state - 1) * LOOKS + look : PLAIN_CELL, 0);
        }
    }
    fab_draw_tiles(canvas,
                   &(struct fab_tile_layer){game->assets->cells, tiles, columns, rows, corner.x,
                                            corner.y, .scale = corner.width / ICON_SIZE});
}

/* One picture of many cells' borders, repeated. It is drawn for the zoom at which it first shows.
 */
static void draw_grid(const struct game *game, struct fab_canvas *canvas, struct fab_rect place,
                      int32_t zoom)
{
    static const fab_tile only = FAB_TILE(0, 0);
    fab_push_panel(canvas, place);
    fab_draw_tiles(canvas,
                   &(struct fab_tile_layer){game->assets->grid, &only, 1, 1, .repeat_x = true,
                                            .repeat_y = true, .scale = 1 << (zoom - GRID_ZOOM)});
    fab_pop_panel(canvas);
}

void view_world(const struct game *game, struct fab_canvas *canvas, const struct camera *camera)
{
    const struct fab_life_grid *world = fab_life_world(game->store->life);
    const struct fab_rect place =
        camera_to_screen(camera, (struct fab_rect){0, 0, world->width, world->height});
    if (!fab_rect_holds(place, 0, 0) ||
        !fab_rect_holds(place, FAB_SCREEN_WIDTH - 1, FAB_SCREEN_HEIGHT - 1)) {
        fab_draw_fill(canvas, fab_visible_area(canvas), game->tuning->outside);
        fab_draw_outline(canvas, fab_rect_grown(place, 1), 1,
                         game->state->edges == FAB_LIFE_WRAP ? FAB_SKY : FAB_STEEL);
    }
    fab_draw_fill(canvas, place, game->tuning->ground);
    if (camera->zoom < PICTURE_ZOOM) {
        view_grid(game, canvas, world, place, camera->zoom, game_has_squirrels(game));
    }
    if (camera->zoom >= GRID_ZOOM) {
        draw_grid(game, canvas, place, camera->zoom);
    }
    if (camera->zoom >= PICTURE_ZOOM) {
        draw_pictures(game, canvas, camera);
    }
}

void view_tool(const struct game *game, struct fab_canvas *canvas)
{
    const struct state *state = game->state;
    if (!tool_is_over_world(game) || (state->tool == TOOL_HAND && state->cursor.is_mouse)) {
        return;
    }
    const struct fab_rect place = camera_to_screen(&state->camera, tool_reach(game, state->tool));
    if (state->tool == TOOL_STAMP) {
        const struct fab_life_grid *stamp = &game->store->stamp.turned;
        fab_draw_fill(canvas, place, FAB_RGBA(0x14122B, 170));
        draw_plane(canvas, stamp, 1, place, state->camera.zoom, game->tuning->squirrel);
        draw_plane(canvas, stamp, 0, place, state->camera.zoom, FAB_PAPER);
    }
    fab_draw_outline(canvas, fab_rect_grown(place, 2), 1, FAB_INK);
    fab_draw_outline(canvas, fab_rect_grown(place, 1), 1,
                     state->tool == TOOL_ERASER ? FAB_CORAL : FAB_PAPER);
}
