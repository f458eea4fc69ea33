/* fabricade map: Tiled maps as pictures. */
#include "base/command.h"
#include "base/file.h"
#include "base/paths.h"
#include "data/loader.h"
#include "map/document.h"
#include "map/whole.h"
#include "picture/export.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#define EXAMPLE "fabricade map render level1.tmx -o level1.png"

enum { OPTION_TIME = 256 };

struct rendering {
    const char *map_path;
    const char *picture_path;
    uint32_t milliseconds;
    struct fab_common_options common;
    const struct fab_map *map;
};

static bool has_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && strchr(dot, '/') == NULL;
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct rendering *rendering = state->input;
    if (key == 'o') {
        rendering->picture_path = text;
    } else if (key == OPTION_TIME) {
        rendering->milliseconds =
            (uint32_t)fab_integer_argument(state, "--time", text, 0, INT32_MAX);
    } else if (key == ARGP_KEY_ARG && rendering->map_path == NULL) {
        rendering->map_path = text;
    } else if (key != ARGP_KEY_END) {
        return ARGP_ERR_UNKNOWN;
    } else if (rendering->map_path == NULL || rendering->picture_path == NULL) {
        argp_error(state, "name a map and a picture, as in: " EXAMPLE);
    } else if (rendering->common.json && strcmp(rendering->picture_path, "-") == 0) {
        argp_error(state, "--json and -o - cannot share standard output");
    } else if (has_extension(rendering->picture_path) &&
               !fab_has_suffix(rendering->picture_path, ".png")) {
        argp_error(state, "the picture is a PNG, so it cannot be named '%s'",
                   rendering->picture_path);
    }
    return 0;
}

static const struct fab_map *load(struct fab_loader *loader, const char *path,
                                  struct fab_error *error)
{
    const struct fab_map *map;
    if (strcmp(path, "-") == 0) {
        size_t size;
        char *text = fab_read_file(path, FAB_DOCUMENT_FILE_LIMIT, &size, error);
        if (text == NULL) {
            return NULL;
        }
        map = fab_load_map_text(loader, path, text, size);
        free(text);
    } else {
        struct fab_path name = fab_path("%s", path);
        map = fab_load_map(loader, basename(name.text));
    }
    if (map == NULL) {
        fab_fail(error, "%s", fab_loader_fault(loader, 0));
    }
    return map;
}

static void draw_part(struct fab_canvas *canvas, int32_t x, int32_t y, const void *context)
{
    const struct rendering *rendering = context;
    const struct fab_rect area = fab_map_picture_area(rendering->map);
    const struct fab_map_view view = {area.x + x, area.y + y, rendering->milliseconds};
    fab_draw_map_flat(canvas, rendering->map, &view);
}

static bool write_picture(const struct rendering *rendering, struct fab_error *error)
{
    const struct fab_rect area = fab_map_picture_area(rendering->map);
    const struct fab_export picture = {area.width, area.height, true, draw_part, rendering};
    struct fab_output output = {0};
    struct fab_canvas *canvas = fab_canvas_open(rendering->common.backend, error);
    const bool written = canvas != NULL &&
                         fab_output_open(&output, rendering->picture_path, error) &&
                         (fab_export_png(canvas, &picture, output.stream, error) ||
                          fab_fail(error, "%s to %s: %s", rendering->map_path,
                                   rendering->picture_path, error->message)) &&
                         fab_output_commit(&output, error);
    if (written && rendering->common.json) {
        fab_print_json(json_pack("{s:s, s:i, s:i}", "backend",
                                 fab_backend_name(fab_canvas_backend(canvas)), "width", area.width,
                                 "height", area.height));
    }
    fab_output_discard(&output);
    fab_canvas_close(canvas);
    return written;
}

static int render(int argc, char **argv)
{
    static const struct argp_option options[] = {
        {"output", 'o', "FILE.png", 0, "Where to write the picture", 0},
        {"time", OPTION_TIME, "MS", 0, "Show animated tiles as they are after so many milliseconds",
         0},
        {0},
    };
    static const struct argp argp = {
        .options = options,
        .parser = parse_option,
        .args_doc = "MAP",
        .doc =
            "Draw the visible tile and image layers of a Tiled map (.tmx or .tmj), whole, on the "
            "draw engine.\vExample: " EXAMPLE,
    };
    struct rendering rendering = {0};
    fab_parse_arguments("fabricade map render", &argp, argc, argv, &rendering, &rendering.common);

    struct fab_error error = {"out of memory"};
    struct fab_path folder = fab_path("%s", rendering.map_path);
    struct fab_loader *loader = fab_loader_create(dirname(folder.text), NULL);
    rendering.map = loader != NULL ? load(loader, rendering.map_path, &error) : NULL;
    fab_catch_interrupts();
    const bool done = rendering.map != NULL && write_picture(&rendering, &error);
    fab_loader_free(loader);
    return done ? FAB_EXIT_DONE : fab_report(&error);
}

int main(int argc, char **argv)
{
    static const struct fab_verb verbs[] = {{"render", "Draw a Tiled map as a PNG", render}};
    return fab_run_verb("fabricade map", verbs, FAB_COUNT(verbs), EXAMPLE, argc, argv);
}
