/* What a run shows: the game's frame and, over it, the library's menu and messages. Those depend
 * on the machine and the moment, so the hash and the GIF leave them out. */
#include "play/run.h"

#include "picture/png.h"

#include <fabricade/ui.h>
#include <stdarg.h>

enum { MARGIN = 8, PADDING = 12 };

const char *fab_run_phrase(const struct fab_run *run, const char *english)
{
    const struct fab_game *game = run->session.game;
    const char *phrase =
        game->translate != NULL ? game->translate(&run->session.play, english) : NULL;
    return phrase != NULL ? phrase : english;
}

void fab_run_tell(struct fab_run *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->notice.message, sizeof run->notice.message, format, arguments);
    va_end(arguments);
    run->notice_ends = fab_seconds() + FAB_NOTICE_SECONDS;
    run->picture_stale = true;
}

/* The result is where the next banner goes. */
static int32_t draw_banner(struct fab_canvas *canvas, int32_t y, const char *heading,
                           fab_colour colour, const char *message)
{
    const int32_t width = FAB_SCREEN_WIDTH - 2 * MARGIN;
    const struct fab_text_style style = {.colour = FAB_PAPER, .wrap_width = width - 2 * PADDING};
    const int32_t heading_height = heading != NULL ? 20 : 0;
    const int32_t height = fab_measure_text(&style, message).height + heading_height + 2 * PADDING;
    fab_draw_box(canvas, (struct fab_rect){MARGIN, y, width, height});
    if (heading != NULL) {
        fab_draw_text(canvas, MARGIN + PADDING, y + PADDING,
                      &(struct fab_text_style){.colour = colour}, "%s", heading);
    }
    fab_draw_text(canvas, MARGIN + PADDING, y + PADDING + heading_height, &style, "%s", message);
    return y + height + MARGIN / 2;
}

static bool draw_messages(const struct fab_run *run)
{
    int32_t y = MARGIN;
    if (run->reload_error.message[0] != '\0') {
        y = draw_banner(run->canvas, y, "This change was not loaded. The old data plays on.",
                        FAB_EMBER, run->reload_error.message);
    }
    if (run->save_error.message[0] != '\0') {
        y = draw_banner(run->canvas, y, "Saving failed.", FAB_CORAL, run->save_error.message);
    }
    if (run->notice.message[0] != '\0') {
        y = draw_banner(run->canvas, y, NULL, 0, run->notice.message);
    }
    return y != MARGIN;
}

static void draw_pace(const struct fab_run *run)
{
    /* Below the games' own top bars, and clear of the board's panel at the bottom. */
    enum { TOP = 48, WIDTH = 168, HEIGHT = 72, CLOCKS_A_FRAME = 1666666 };
    const struct fab_canvas_load load = fab_canvas_load(run->canvas);
    const struct fab_rect box = {FAB_SCREEN_WIDTH - WIDTH - MARGIN, TOP, WIDTH, HEIGHT};
    char clocks[32] = "not counted";
    if (load.clocks > 0) {
        snprintf(clocks, sizeof clocks, "%u (%u%%)", (uint32_t)load.clocks,
                 (uint32_t)(load.clocks * 100 / CLOCKS_A_FRAME));
    }
    struct fab_text_style style = {.font = FAB_FONT_SMALL, .colour = FAB_MIST, .line_gap = 2};
    fab_draw_box(run->canvas, box);
    fab_draw_text(run->canvas, box.x + PADDING, box.y + PADDING, &style,
                  "Frame time\nFrames a second\nDropped\nDraw commands\nDraw clocks");
    style.align = FAB_ALIGN_RIGHT;
    style.colour = FAB_PAPER;
    fab_draw_text(run->canvas, box.x + WIDTH - PADDING, box.y + PADDING, &style,
                  "%.2f ms\n%.1f\n%lld\n%u\n%s", run->pace.frame_seconds * 1000, run->pace.fps,
                  (long long)run->pace.dropped_frames, load.commands, clocks);
}

/* False if there was nothing to draw. */
static bool draw_overlays(const struct fab_run *run)
{
    const bool offers = run->offers_autosave && run->was_on_title && !run->menu.open;
    if (offers) {
        fab_draw_prompts(
            run->canvas, FAB_SCREEN_WIDTH / 2, FAB_SCREEN_HEIGHT - 24,
            &(struct fab_prompt){FAB_SELECT, fab_run_phrase(run, "Continue your last game"), NULL},
            1);
    }
    if (run->rewinding) {
        fab_draw_fill(run->canvas, (struct fab_rect){0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT},
                      FAB_RGBA(0x2B3A8C, 56));
        const struct fab_text_style style = {
            .scale = 2, .colour = FAB_PAPER, .outline = FAB_INK, .align = FAB_ALIGN_CENTRE};
        fab_draw_text(run->canvas, FAB_SCREEN_WIDTH / 2, 72, &style, "◀◀ %s",
                      fab_run_phrase(run, "Rewind"));
    }
    if (run->menu.open) {
        fab_pause_menu_draw(run);
    }
    if (run->shows_pace) {
        draw_pace(run);
    }
    return draw_messages(run) || offers || run->rewinding || run->menu.open || run->shows_pace;
}

static void draw_game(struct fab_run *run)
{
    fab_canvas_begin(run->canvas, FAB_RGB(0));
    run->session.game->draw(&run->session.play, run->canvas);
}

bool fab_run_has_viewer(const struct fab_run *run)
{
    return run->options.display != FAB_DISPLAY_NONE || run->mirrored;
}

void fab_run_draw(struct fab_run *run, bool capture, bool show)
{
    struct fab_error error;
    const bool needs_pixels = capture && fab_capture_wants_pixels(&run->capture);
    /* Under an untouched pause menu, the last rendering serves the hash again. */
    const bool renders =
        run->flat_out ? capture : needs_pixels && (run->picture_stale || !run->canvas_is_bare);
    bool drawn = true;
    if (show || renders || run->flat_out) {
        draw_game(run);
    }
    if (show) {
        /* With nothing over the game, one rendering serves both the display and the hash. */
        const bool covered = draw_overlays(run);
        drawn = fab_console_present(run->console, run->canvas, &error);
        run->picture_stale = false;
        run->canvas_is_bare = !covered || needs_pixels;
        if (drawn && needs_pixels && covered) {
            draw_game(run);
            drawn = fab_canvas_render(run->canvas, NULL, &error);
        }
    } else if (renders) {
        drawn = fab_canvas_render(run->canvas, NULL, &error);
        run->picture_stale &= fab_run_has_viewer(run);
        run->canvas_is_bare = true;
    }
    if (drawn && capture) {
        drawn = fab_capture_add(&run->capture, needs_pixels ? fab_canvas_pixels(run->canvas) : NULL,
                                &error);
    }
    if (!drawn) {
        fab_run_fail(run, &error);
    }
}

bool fab_run_screenshot(struct fab_run *run, struct fab_output *output, struct fab_error *error)
{
    draw_game(run);
    draw_overlays(run);
    run->canvas_is_bare = false;
    if (!fab_canvas_render(run->canvas, NULL, error) ||
        !fab_png_write(output->stream, fab_canvas_pixels(run->canvas), FAB_SCREEN_WIDTH,
                       FAB_SCREEN_HEIGHT, FAB_PNG_XRGB, error)) {
        fab_fail(error, "%s: %s", output->path, error->message);
        fab_output_discard(output);
        return false;
    }
    return fab_output_commit(output, error);
}
