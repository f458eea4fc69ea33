/* `fabricade bench draw`: how fast the draw engine draws layers of tiles under sprites. */
#include "scene.h"

#include "base/command.h"
#include "base/file.h"
#include "device/board.h"
#include "device/device.h"
#include "draw/canvas.h"
#include "picture/png.h"
#include "video/scanout.h"
#include "video_registers.h"

#include <fabricade/life.h>
#include <inttypes.h>
#include <string.h>
#include <sys/mman.h>

enum {
    RTL_FRAMES = 3,
    FRAME_BYTES = FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT * 4,
    FRAME_CLOCKS = 100000000 / 60,
    LIFE_SIDE = 4096,
    LIFE_GENERATIONS = 1000000, /* far more than it can finish meanwhile */
    PAGE_BYTES = 4 * FAB_PAGE_WORDS,
};

enum {
    OPTION_LAYERS = 256,
    OPTION_SPRITES,
    OPTION_SEED,
    OPTION_FRAMES,
    OPTION_SCREENSHOT,
    OPTION_LIFE
};

struct options {
    struct fab_common_options common;
    int32_t layers, sprites;
    uint32_t seed;
    int32_t frames; /* 0 for as many as a second takes */
    const char *screenshot;
    bool life;
};

struct bench {
    struct options options;
    struct scene *scene;
    struct fab_canvas *canvas;
    enum fab_backend backend;
    struct fab_output screenshot;
    struct fab_life *life;
    struct fab_scanout *scanout;        /* on rtl */
    volatile uint32_t *video_registers; /* on uio, where the kernel runs scan-out */

    int32_t frames;
    double seconds;
    uint64_t most_clocks;
    uint32_t underruns;
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct options *options = state->input;
    switch (key) {
    case OPTION_LAYERS:
        options->layers =
            (int32_t)fab_integer_argument(state, "--layers", text, 0, SCENE_LAYER_LIMIT);
        return 0;
    case OPTION_SPRITES:
        options->sprites =
            (int32_t)fab_integer_argument(state, "--sprites", text, 0, SCENE_SPRITE_LIMIT);
        return 0;
    case OPTION_SEED:
        options->seed = (uint32_t)fab_integer_argument(state, "--seed", text, 0, UINT32_MAX);
        return 0;
    case OPTION_FRAMES:
        options->frames = (int32_t)fab_integer_argument(state, "--frames", text, 1, INT32_MAX);
        return 0;
    case OPTION_SCREENSHOT:
        options->screenshot = text;
        return 0;
    case OPTION_LIFE:
        options->life = true;
        return 0;
    case ARGP_KEY_END:
        if (options->screenshot != NULL && strcmp(options->screenshot, "-") == 0 &&
            options->common.json) {
            argp_error(state, "--json and --screenshot - cannot share standard output");
        }
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option option_table[] = {
    {"layers", OPTION_LAYERS, "N", 0, "Full-screen layers of 16x16 tiles, up to 64 (4)", 0},
    {"sprites", OPTION_SPRITES, "N", 0, "Sprites of 16x16, up to 100000 (8192)", 0},
    {"seed", OPTION_SEED, "N", 0, "Picks the art and the places (0)", 0},
    {"frames", OPTION_FRAMES, "N", 0, "Frames to draw (a second's worth); at most 3 on rtl", 0},
    {"screenshot", OPTION_SCREENSHOT, "FILE.png", 0, "Save the first frame", 0},
    {"life", OPTION_LIFE, NULL, 0,
     "Meanwhile, have the Life core stream a 4096x4096 world (rtl, uio)", 0},
    {0},
};

static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .doc = "Measure the draw engine on scrolling layers of tiles under moving sprites.\v"
           "On rtl and uio, clocks_per_frame is the slowest frame's, with scan-out running. "
           "60 Hz at 100 MHz allows 1666666.\n\n"
           "Example: fabricade bench draw --layers 4 --sprites 8192 --backend rtl --life",
};

static uint32_t buffer_of(int32_t frame)
{
    return FAB_VIDEO_REGION_OFFSET + (uint32_t)frame % 2 * FRAME_BYTES;
}

static bool start_life(struct bench *bench, struct fab_error *error)
{
    if (bench->backend == FAB_BACKEND_MODEL) {
        return fab_fail(error, "--life needs cores that share a memory: --backend rtl or uio");
    }
    bench->life = fab_life_open(bench->backend, error);
    if (bench->life == NULL || !fab_life_reset(bench->life, LIFE_SIDE, LIFE_SIDE, error)) {
        return false;
    }
    /* The core's traffic is the same whatever the cells are. */
    fab_life_start(bench->life, LIFE_GENERATIONS);
    return true;
}

static bool open_bench(struct bench *bench, struct fab_error *error)
{
    const struct options *options = &bench->options;
    if (options->screenshot != NULL &&
        !fab_output_open(&bench->screenshot, options->screenshot, error)) {
        return false;
    }
    bench->scene = scene_create(options->layers, options->sprites, options->seed);
    if (bench->scene == NULL) {
        return fab_fail(error, "no memory for the scene");
    }
    bench->canvas = fab_canvas_open(options->common.backend, error);
    if (bench->canvas == NULL) {
        return false;
    }
    bench->backend = fab_canvas_backend(bench->canvas);
    if (bench->backend == FAB_BACKEND_RTL) {
        bench->scanout = fab_scanout_open(bench->backend, buffer_of(1), error);
        if (bench->scanout == NULL) {
            return false;
        }
    } else if (bench->backend == FAB_BACKEND_UIO) {
        bench->video_registers = fab_uio_map_registers("video", error);
        if (bench->video_registers == NULL) {
            return false;
        }
    }
    return !options->life || start_life(bench, error);
}

static void close_bench(struct bench *bench)
{
    if (bench->video_registers != NULL) {
        munmap((void *)bench->video_registers, PAGE_BYTES);
    }
    fab_life_close(bench->life);
    fab_scanout_close(bench->scanout);
    fab_canvas_close(bench->canvas);
    scene_free(bench->scene);
    fab_output_discard(&bench->screenshot);
}

static uint32_t underruns_so_far(struct bench *bench)
{
    return bench->scanout != NULL           ? fab_scanout_underruns(bench->scanout)
           : bench->video_registers != NULL ? bench->video_registers[FAB_VIDEO_UNDERRUNS / 4]
                                            : 0;
}

static bool save_screenshot(struct bench *bench, struct fab_error *error)
{
    if (!fab_png_write(bench->screenshot.stream, fab_canvas_pixels(bench->canvas), FAB_SCREEN_WIDTH,
                       FAB_SCREEN_HEIGHT, FAB_PNG_XRGB, error)) {
        return fab_fail(error, "%s: %s", bench->options.screenshot, error->message);
    }
    return fab_output_commit(&bench->screenshot, error);
}

static bool draw_frame(struct bench *bench, struct fab_error *error)
{
    const uint32_t buffer = buffer_of(bench->frames);
    const uint8_t *window = fab_device_window(fab_canvas_device(bench->canvas));
    const struct fab_target hidden = {buffer, (const uint32_t *)(window + buffer)};
    const double start = fab_seconds();
    scene_draw(bench->scene, bench->canvas);
    if (!fab_canvas_render(bench->canvas, bench->scanout != NULL ? &hidden : NULL, error)) {
        return false;
    }
    bench->seconds += fab_seconds() - start;
    const uint64_t clocks = fab_canvas_load(bench->canvas).clocks;
    bench->most_clocks = clocks > bench->most_clocks ? clocks : bench->most_clocks;
    scene_advance(bench->scene);
    if (bench->frames++ == 0 && bench->options.screenshot != NULL &&
        !save_screenshot(bench, error)) {
        return false;
    }
    return bench->scanout == NULL || fab_scanout_flip(bench->scanout, buffer, error);
}

static double progress(const struct bench *bench)
{
    int32_t frames = bench->options.frames;
    if (bench->backend == FAB_BACKEND_RTL && (frames == 0 || frames > RTL_FRAMES)) {
        frames = RTL_FRAMES;
    }
    return frames != 0 ? (double)bench->frames / frames : bench->seconds;
}

static bool measure(struct bench *bench, struct fab_error *error)
{
    const uint32_t underruns_before = underruns_so_far(bench);
    bool drawn = true;
    while (drawn && progress(bench) < 1) {
        fab_progress("drawing", progress(bench));
        drawn = fab_interrupted() ? fab_fail(error, "interrupted") : draw_frame(bench, error);
    }
    fab_progress("drawing", 1);
    bench->underruns = underruns_so_far(bench) - underruns_before;
    return drawn;
}

static void report(const struct bench *bench)
{
    const struct options *options = &bench->options;
    const double rate = bench->frames / bench->seconds;
    const bool clocked = bench->backend != FAB_BACKEND_MODEL;
    if (options->common.json) {
        json_t *result =
            json_pack("{ss ss si si sI sb si sf}", "bench", "draw", "backend",
                      fab_backend_name(bench->backend), "layers", options->layers, "sprites",
                      options->sprites, "seed", (json_int_t)options->seed, "life", options->life,
                      "frames", bench->frames, "frames_per_second", rate);
        if (clocked) {
            json_object_set_new(result, "clocks_per_frame",
                                json_integer((json_int_t)bench->most_clocks));
            json_object_set_new(result, "underruns", json_integer(bench->underruns));
        }
        fab_print_json(result);
        return;
    }
    FILE *out =
        options->screenshot != NULL && strcmp(options->screenshot, "-") == 0 ? stderr : stdout;
    fprintf(out, "draw on %s: %d layers, %d sprites%s\n", fab_backend_name(bench->backend),
            options->layers, options->sprites, options->life ? ", beside Life" : "");
    fprintf(out, "  frames_per_second  %.1f%s\n", rate,
            bench->backend == FAB_BACKEND_RTL ? " (the simulator's)" : "");
    if (clocked) {
        fprintf(out, "  clocks_per_frame   %" PRIu64 " (%.0f%% of a 60 Hz frame at 100 MHz)\n",
                bench->most_clocks, 100.0 * (double)bench->most_clocks / FRAME_CLOCKS);
        fprintf(out, "  underruns          %u\n", bench->underruns);
    }
}

int main(int argc, char **argv)
{
    struct bench bench = {.options = {.layers = 4, .sprites = 8192}};
    fab_parse_arguments("fabricade bench draw", &parser, argc, argv, &bench.options,
                        &bench.options.common);
    fab_catch_interrupts();
    struct fab_error error;
    const bool measured = open_bench(&bench, &error) && measure(&bench, &error);
    if (measured) {
        report(&bench);
    }
    close_bench(&bench);
    return measured ? FAB_EXIT_DONE : fab_report(&error);
}
