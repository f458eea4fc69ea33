/* Catch fireflies before the time runs out.
 *
 * Build it with `make`, and play it with `fabricade play .` Edit anything in data/ while it runs.
 */
#include <fabricade/game.h>
#include <fabricade/numbers.h>
#include <fabricade/ui.h>
#include <stdlib.h>

enum { SIZE = 32, RIGHT_EDGE = FAB_SCREEN_WIDTH - SIZE, BOTTOM_EDGE = FAB_SCREEN_HEIGHT - SIZE };

struct point {
    int32_t x, y;
};

/* All that changes in play. The tables give it `ctl`, saves, rewind and --json. */
struct state {
    struct point player, firefly;
    int32_t frames_left, score, best;
    uint32_t random;
};

struct tuning {
    int32_t speed, seconds;
};

struct data {
    const struct fab_image *sprites;
    const struct fab_sound *caught;
};

FAB_TYPE(point_type, struct point, FAB_NUMBER(struct point, x, FAB_RANGE(0, RIGHT_EDGE)),
         FAB_NUMBER(struct point, y, FAB_RANGE(0, BOTTOM_EDGE)));
FAB_TYPE(state_type, struct state, FAB_STRUCT(struct state, player, point_type),
         FAB_STRUCT(struct state, firefly, point_type),
         FAB_NUMBER(struct state, frames_left, FAB_RANGE(0, 1000000)),
         FAB_NUMBER(struct state, score, FAB_RANGE(0, 1000000)),
         FAB_NUMBER(struct state, best, .kept = true), FAB_NUMBER(struct state, random));
FAB_TYPE(tuning_type, struct tuning, FAB_NUMBER(struct tuning, speed, FAB_RANGE(1, SIZE)),
         FAB_NUMBER(struct tuning, seconds, FAB_RANGE(1, 3600)));

static const void *load(struct fab_loader *loader)
{
    struct data *data = fab_load_memory(loader, 1, sizeof *data);
    if (data != NULL) {
        data->sprites = fab_load_image(loader, "sprites.png", SIZE / 2, SIZE / 2);
        data->caught = fab_load_sound(loader, "caught.wav");
    }
    return data;
}

static void start(struct fab_play *play, uint32_t seed)
{
    *(struct state *)play->state = (struct state){{240, 200}, {368, 200}, .random = seed};
}

static bool on_title(const struct fab_play *play)
{
    return ((const struct state *)play->state)->frames_left == 0;
}

static void update(struct fab_play *play, const struct fab_input *input)
{
    struct state *state = play->state;
    const struct tuning *tuning = play->tuning;
    if (on_title(play)) {
        if (fab_pressed(input, FAB_START)) {
            state->frames_left = tuning->seconds * FAB_FRAMES_PER_SECOND;
            state->score = 0;
        }
        return;
    }
    state->frames_left--;
    struct point *at = &state->player;
    at->x = fab_clamp(at->x + tuning->speed * fab_axis(input, FAB_LEFT, FAB_RIGHT), 0, RIGHT_EDGE);
    at->y = fab_clamp(at->y + tuning->speed * fab_axis(input, FAB_UP, FAB_DOWN), 0, BOTTOM_EDGE);
    if (abs(at->x - state->firefly.x) < SIZE && abs(at->y - state->firefly.y) < SIZE) {
        state->best = fab_max(state->best, ++state->score);
        state->firefly.x = fab_random_between(&state->random, 0, RIGHT_EDGE);
        state->firefly.y = fab_random_between(&state->random, SIZE, BOTTOM_EDGE);
        fab_play_sound(play, ((const struct data *)play->data)->caught);
    }
    fab_show_score(play, (uint32_t)state->score);
}

static void draw(const struct fab_play *play, struct fab_canvas *canvas)
{
    const struct state *state = play->state;
    const struct fab_image *sprites = ((const struct data *)play->data)->sprites;
    const struct point places[] = {state->player, state->firefly};
    fab_draw_fill(canvas, fab_visible_area(canvas), FAB_SLATE);
    for (int32_t i = 0; i < 2; i++) {
        const int32_t frame = 2 * i + state->frames_left / 10 % 2;
        fab_draw_sprite(
            canvas,
            &(struct fab_sprite){
                .image = sprites, .frame = frame, .x = places[i].x, .y = places[i].y, .scale = 2});
    }
    fab_draw_text(canvas, 12, 8, &(struct fab_text_style){.scale = 2},
                  "Caught %d   Best %d   Time %d", state->score, state->best,
                  state->frames_left / FAB_FRAMES_PER_SECOND);
    if (on_title(play)) {
        static const struct fab_prompt keys[] = {{FAB_UP, "Move", "← ↑ ↓ →"},
                                                 {FAB_START, "Play", NULL}};
        fab_draw_controls(canvas, FAB_SCREEN_WIDTH / 2, 300, keys, FAB_COUNT(keys));
    }
}

int main(int argc, char **argv)
{
    static const struct fab_game game = {.name = GAME_NAME,
                                         .title = GAME_NAME,
                                         .summary = "Catch fireflies before the time runs out.",
                                         .state = &state_type,
                                         .tuning = &tuning_type,
                                         .load = load,
                                         .start = start,
                                         .update = update,
                                         .draw = draw,
                                         .on_title = on_title};
    return fab_main(&game, argc, argv);
}
