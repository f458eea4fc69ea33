/* The scenery, the pipes and the birds. */
#include "view.h"

enum { WING_FRAMES = 4, TUMBLING = 5, BURST_FRAMES = 6, FRAMES_A_BURST = 4 };

fab_colour scarf_colour(int32_t scarf)
{
    static const uint32_t colours[] = {0xFFCB47, 0x62E27F, 0x4FD0F7, 0xFF7EB6, 0xFF8F4A,
                                       0xB98CFF, 0xD4F05A, 0xF4F0E6, 0xEF4F5F, 0x62E27F};
    return FAB_RGB(colours[scarf]);
}

/* The scarf is colours 1 and 2 of the sheet. */
struct fab_palette scarf_palette(const struct fab_image *sheet, int32_t scarf)
{
    struct fab_palette palette = sheet->palette;
    if (scarf != SCARF_PLAYER) {
        const fab_colour colour = scarf_colour(scarf);
        palette.colours[1] = colour;
        palette.colours[2] = colour - (colour >> 2 & 0x3F3F3F);
    }
    return palette;
}

static void draw_band(const struct view *view, enum art art, int32_t frame, int32_t y,
                      int32_t slowness)
{
    const fab_tile tile = FAB_TILE(frame, 0);
    fab_draw_tiles(view->canvas, &(struct fab_tile_layer){
                                     .image = view->art[art],
                                     .cells = &tile,
                                     .columns = 1,
                                     .rows = 1,
                                     .x = -view->state->scroll / (FAB_FRAMES_PER_SECOND * slowness),
                                     .y = y,
                                     .repeat_x = true,
                                 });
}

void draw_backdrop(const struct view *view)
{
    const int32_t ground = view->rules->ground;
    const int32_t shore = ground - view->art[ART_SHORE]->height + 6;
    fab_draw_sprite(view->canvas, &(struct fab_sprite){.image = view->art[ART_SKY]});
    draw_band(view, ART_AURORA, 0, 8, 32);
    draw_band(view, ART_CLOUDS, 0, 186, 12);
    draw_band(view, ART_MOUNTAINS, 0, shore + 60 - view->art[ART_MOUNTAINS]->height, 8);
    draw_band(view, ART_SHORE, 0, shore, 3);
}

void draw_sea(const struct view *view)
{
    const struct fab_image *sea = view->art[ART_SEA];
    const int32_t frame = (int32_t)(view->state->frame / 8 % (uint32_t)sea->frame_count);
    for (int32_t y = FAB_SCREEN_HEIGHT - sea->height; y > view->rules->ground;
         y -= sea->height / 2) {
        draw_band(view, ART_SEA, frame, y, 1);
    }
    draw_band(view, ART_SEA, frame, view->rules->ground - 4, 1);
}

int32_t shown_pipe_x(const struct view *view, const struct flight *flight)
{
    return flight->bird.pipe_x + view->rules->pipe_speed * view->lag / FAB_FRAMES_PER_SECOND;
}

int32_t shown_y(const struct view *view, const struct flight *flight)
{
    const int32_t lag = flight->dead ? 0 : view->lag;
    return flight->bird.y - fab_whole(flight->bird.speed) * lag / FAB_FRAMES_PER_SECOND;
}

static void draw_pillar(const struct view *view, struct fab_rect area, bool hangs)
{
    const struct fab_image *ends = view->art[ART_ICE_ENDS];
    const fab_tile tiles[] = {FAB_TILE(0, 0), FAB_TILE(hangs, 0)};
    struct fab_tile_layer layer = {.image = view->art[ART_ICE],
                                   .cells = &tiles[0],
                                   .columns = 1,
                                   .rows = 1,
                                   .y = hangs ? area.height : 0,
                                   .repeat_x = true,
                                   .repeat_y = true};
    fab_push_panel(view->canvas, area);
    fab_draw_tiles(view->canvas, &layer);
    layer.image = ends;
    layer.cells = &tiles[1];
    layer.y = hangs ? area.height - ends->height : 0;
    layer.repeat_y = false;
    fab_draw_tiles(view->canvas, &layer);
    fab_pop_panel(view->canvas);
}

static void draw_pipe(const struct view *view, int32_t x, int32_t gap_top)
{
    const struct fab_flappy_rules *rules = view->rules;
    const int32_t gap_floor = gap_top + rules->gap;
    if (gap_top != NO_GAP) {
        draw_pillar(view, (struct fab_rect){x, 0, rules->pipe_width, gap_top}, true);
        draw_pillar(view,
                    (struct fab_rect){x, gap_floor, rules->pipe_width,
                                      fab_max(rules->ground + 6 - gap_floor, 0)},
                    false);
    }
}

/* Gaps do not depend on how a bird flies, so a copy that flies ahead finds those still to come. */
static void pass_a_pipe(const struct fab_flappy_rules *rules, struct fab_bird *scout)
{
    for (int32_t before = scout->pipe_x + 1; scout->pipe_x < before;) {
        before = scout->pipe_x;
        fab_bird_step(rules, scout, false);
    }
}

void draw_pipes(const struct view *view, const struct flight *flight, int32_t left)
{
    const int32_t spacing = view->rules->pipe_spacing;
    const int32_t right = fab_visible_area(view->canvas).width;
    const int32_t nearest = left + shown_pipe_x(view, flight);
    draw_pipe(view, nearest - 2 * spacing, flight->behind[1]);
    draw_pipe(view, nearest - spacing, flight->behind[0]);
    draw_pipe(view, nearest, flight->bird.gap_top);
    struct fab_bird scout = flight->bird;
    for (int32_t x = nearest + spacing; x < right; x += spacing) {
        if (x > nearest + spacing) {
            pass_a_pipe(view->rules, &scout);
        }
        draw_pipe(view, x, scout.next_gap_top);
    }
}

static void draw_puffin(const struct view *view, struct fab_sprite sprite, int32_t scarf)
{
    const struct fab_image *sheet = view->art[ART_PUFFIN];
    const struct fab_palette palette = scarf_palette(sheet, scarf);
    sprite.image = sheet;
    sprite.palette = &palette;
    sprite.x -= sheet->width * sprite.scale / 2;
    sprite.y -= sheet->height * sprite.scale / 2;
    fab_draw_sprite(view->canvas, &sprite);
}

void draw_hovering(const struct view *view, int32_t x, int32_t y, int32_t scarf, int32_t scale)
{
    const int32_t time =
        (int32_t)(view->state->frame % 240) + 7 * (scarf % SCARF_PLAYER + scarf / SCARF_RIVAL);
    const int32_t bob = fab_wave(time, 80, 4 * scale);
    draw_puffin(view,
                (struct fab_sprite){.frame = 2 * WING_FRAMES + time / 5 % WING_FRAMES,
                                    .x = x,
                                    .y = y + bob,
                                    .scale = scale},
                scarf);
}

void draw_flight(const struct view *view, const struct flight *flight, int32_t left, int32_t scarf)
{
    const int32_t speed = fab_whole(flight->bird.speed);
    const int32_t tilt = speed < -5 ? 0 : speed < -1 ? 1 : speed < 4 ? 2 : speed < 8 ? 3 : 4;
    const int32_t wing = speed < 1 ? (int32_t)(view->state->frame / 3 % WING_FRAMES) : speed < 8;
    draw_puffin(view,
                (struct fab_sprite){
                    .frame = flight->dead ? TUMBLING * WING_FRAMES + flight->since_crash / 5 % 4
                                          : tilt * WING_FRAMES + wing,
                    .x = left + flight->x + view->rules->bird_width / 2,
                    .y = shown_y(view, flight) + view->rules->bird_height / 2,
                    .scale = 1,
                    .fade = scarf == SCARF_RIVAL ? 80 : 0,
                },
                scarf);
}

void draw_bursts(const struct view *view, const struct flight *flight, int32_t left)
{
    const struct fab_image *sheet = view->art[ART_BURSTS];
    const int32_t ages[] = {flight->since_crash, flight->since_splash};
    const int32_t tops[] = {flight->crash_y + (view->rules->bird_height - sheet->height) / 2,
                            view->rules->ground + 4 - sheet->height};
    for (int32_t i = 0; i < 2; i++) {
        if (ages[i] < BURST_FRAMES * FRAMES_A_BURST) {
            fab_draw_sprite(view->canvas, &(struct fab_sprite){
                                              .image = sheet,
                                              .frame = i * BURST_FRAMES + ages[i] / FRAMES_A_BURST,
                                              .x = left + flight->x +
                                                   (view->rules->bird_width - sheet->width) / 2,
                                              .y = tops[i],
                                          });
        }
    }
}

void draw_score(const struct view *view, int32_t x, int32_t score)
{
    fab_draw_text(view->canvas, x, 14, FAB_CAPTION(.colour = FAB_PAPER, .scale = 3), "%d", score);
}
