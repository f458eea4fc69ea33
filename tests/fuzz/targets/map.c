/* Tiled maps in both syntaxes, loaded and drawn. */
#include "data/loader.h"
#include "draw/canvas.h"
#include "fuzz/fuzz.h"
#include "map/whole.h"

#include <stdlib.h>
#include <string.h>

static struct fab_canvas *canvas;

static void prepare(void)
{
    struct fab_error error;
    canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    fuzz_require(canvas != NULL, "%s", error.message);
    fuzz_seed_files("tests/map/{cases,meaning}/*.tm[xj]");
}

static void try_input(const uint8_t *bytes, size_t size)
{
    char *text = memcpy(calloc(1, size + 1), bytes, size);
    struct fab_loader *loader = fab_loader_create(fuzz_source("tests/map/cases").text, NULL);
    const struct fab_map *map = fab_load_map_text(loader, "map.tmx", text, size);
    fuzz_require(map != NULL || fab_load_failed(loader), "refused with no message");
    if (map != NULL) {
        const struct fab_rect area = fab_map_picture_area(map);
        const struct fab_map_view view = {area.x, area.y, (uint32_t)size * 37};
        fab_draw_map(canvas, map, &view);
        fab_draw_map_flat(canvas, map, &view);
        for (int32_t i = 0; i < map->object_count; i++) {
            const struct fab_map_object *object = &map->objects[i];
            fab_draw_map_tile(canvas, map, object->gid, object->area.x, object->area.y, 0);
        }
    }
    fab_canvas_begin(canvas, FAB_RGB(0));
    fab_loader_free(loader);
    free(text);
}

const struct fuzz_target fuzz_map = {prepare, try_input, true};
