#include "shelf.h"

#include "world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GOLLY_FOLDER "/usr/share/golly/Patterns/"

/* The liveliest first. Many of the bounded grids have topologies that the core does not run. */
#define GOLLY_SHELVES                                                                              \
    "{Life/{Guns,Spaceships,Puffers,Rakes,Breeders,Oscillators,Methuselahs,Still-Lifes,"           \
    "Syntheses,Signal-Circuitry,Miscellaneous,Bounded-Grids},Life-Like}"

enum { STAMP_STRIDE = LARGEST_STAMP / 64, STAMP_WORDS = STAMP_STRIDE * LARGEST_STAMP };

bool shelf_open(struct store *store, struct fab_error *error)
{
    glob(GOLLY_FOLDER GOLLY_SHELVES "/*.{rle,rle.gz,lif}", GLOB_BRACE, NULL, &store->golly);
    store->stamp.words = calloc((size_t)2 * STAMP_WORDS, sizeof(uint64_t));
    return store->stamp.words != NULL || fab_fail(error, "no memory for a stamp");
}

void shelf_close(struct store *store)
{
    globfree(&store->golly);
    free(store->stamp.words);
    fab_life_pattern_release(&store->stamp.from_golly);
}

int32_t shelf_count(const struct game *game)
{
    return game->state->shelf == SHELF_GOLLY ? (int32_t)game->store->golly.gl_pathc
                                             : game->assets->pattern_count;
}

static const char *name_of(const struct game *game, int32_t index)
{
    return game->state->shelf == SHELF_GOLLY
               ? game->store->golly.gl_pathv[index] + strlen(GOLLY_FOLDER)
               : game->assets->pattern_names[index];
}

const char *shelf_label(const struct game *game, int32_t index)
{
    if (game->state->shelf == SHELF_CLASSICS && game->assets->patterns[index].name[0] != '\0') {
        return game->assets->patterns[index].name;
    }
    return basename(name_of(game, index));
}

int32_t shelf_chosen(const struct game *game)
{
    for (int32_t i = 0; i < shelf_count(game); i++) {
        if (strcmp(name_of(game, i), game->state->stamp) == 0) {
            return i;
        }
    }
    return 0;
}

static void turn_stamp(struct stamp *stamp, int32_t turns)
{
    const struct fab_life_grid *cells = &stamp->pattern->cells;
    const int32_t width = turns % 2 != 0 ? cells->height : cells->width;
    const int32_t height = turns % 2 != 0 ? cells->width : cells->height;
    if (fab_max(width, height) > LARGEST_STAMP) {
        return;
    }
    uint64_t *const planes[2] = {stamp->words, stamp->words + STAMP_WORDS};
    stamp->turned = (struct fab_life_grid){
        width, height, STAMP_STRIDE, {planes[0], cells->planes[1] != NULL ? planes[1] : NULL}};
    for (int32_t y = 0; y < height; y++) {
        const size_t row = (size_t)y * STAMP_STRIDE;
        memset(planes[0] + row, 0, STAMP_STRIDE * sizeof(uint64_t));
        memset(planes[1] + row, 0, STAMP_STRIDE * sizeof(uint64_t));
        for (int32_t x = 0; x < width; x++) {
            const int32_t round[] = {x, y, width - 1 - x, height - 1 - y};
            const uint32_t state = fab_life_grid_get(cells, round[turns], round[(turns + 1) % 4]);
            planes[0][row + x / 64] |= (uint64_t)(state & 1) << x % 64;
            planes[1][row + x / 64] |= (uint64_t)(state >> 1) << x % 64;
        }
    }
}

static const struct fab_life_pattern *find_pattern(const struct game *game, int32_t index)
{
    struct stamp *stamp = &game->store->stamp;
    if (game->state->shelf == SHELF_CLASSICS) {
        return &game->assets->patterns[index];
    }
    const char *path = game->store->golly.gl_pathv[index];
    if (stamp->golly_path != path) {
        fab_life_pattern_release(&stamp->from_golly);
        const bool loaded = fab_life_pattern_load(&stamp->from_golly, path, NULL, &stamp->fault);
        stamp->golly_path = loaded ? path : NULL;
    }
    return stamp->golly_path != NULL ? &stamp->from_golly : NULL;
}

static void choose(const struct game *game, int32_t index)
{
    struct state *state = game->state;
    struct stamp *stamp = &game->store->stamp;
    stamp->turned = (struct fab_life_grid){0};
    stamp->pattern = NULL;
    if (shelf_count(game) == 0) {
        fab_fail(&stamp->fault, state->shelf == SHELF_GOLLY
                                    ? "Install the golly package, and its patterns appear here."
                                    : "The patterns folder is empty.");
        return;
    }
    snprintf(state->stamp, sizeof state->stamp, "%s", name_of(game, index));
    stamp->pattern = find_pattern(game, index);
    if (stamp->pattern != NULL) {
        turn_stamp(stamp, state->stamp_turns);
    }
}

void shelf_settle(const struct game *game)
{
    choose(game, shelf_chosen(game));
}

static void take_stamp(const struct game *game)
{
    if (game->store->stamp.turned.width != 0) {
        game->state->scene = SCENE_WORLD;
        game->state->tool = TOOL_STAMP;
        game_sound(game, SOUND_RUN);
    }
}

static void open_alone(const struct game *game)
{
    struct stamp *stamp = &game->store->stamp;
    if (stamp->pattern == NULL) {
        return;
    }
    if (world_open_pattern(game, stamp->pattern, &stamp->fault)) {
        game->state->scene = SCENE_WORLD;
        game->state->running = true;
        game_sound(game, SOUND_SOW);
    } else {
        game_notice(game, "%.90s", stamp->fault.message);
    }
}

void shelf_update(const struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    const int32_t count = shelf_count(game);
    const int32_t chosen = shelf_chosen(game);
    int32_t wanted = chosen + game_repeated_axis(game, input, FAB_UP, FAB_DOWN) +
                     fab_pressed_axis(input, FAB_WHEELUP, FAB_WHEELDOWN) +
                     (fab_pressed_axis(input, FAB_L, FAB_R)) * SHELF_ROWS;
    if (fab_clicked(input, SHELF_LIST)) {
        const int32_t row = (input->pointer_y - SHELF_LIST.y) / SHELF_ROW_HEIGHT;
        wanted = fab_min(chosen / SHELF_ROWS * SHELF_ROWS + row, count - 1);
    }
    const bool other_tab =
        fab_clicked(input, SHELF_TABS) &&
        (input->pointer_x - SHELF_TABS.x) * SHELVES / SHELF_TABS.width != (int32_t)state->shelf;
    if (other_tab || fab_pressed(input, FAB_LEFT) || fab_pressed(input, FAB_RIGHT)) {
        state->shelf = state->shelf == SHELF_GOLLY ? SHELF_CLASSICS : SHELF_GOLLY;
        state->stamp_turns = 0;
        choose(game, 0);
        game_sound(game, SOUND_TICK);
    } else if (wanted != chosen && count > 0) {
        state->stamp_turns = 0;
        choose(game, fab_floor_mod(wanted, count));
        game_sound(game, SOUND_TICK);
    } else if (fab_pressed(input, FAB_A) || fab_clicked(input, SHELF_STAMP_BUTTON)) {
        take_stamp(game);
    } else if (fab_pressed(input, FAB_START) || fab_clicked(input, SHELF_OPEN_BUTTON)) {
        open_alone(game);
    } else if (fab_pressed(input, FAB_B) || fab_pressed(input, FAB_SELECT) ||
               fab_pressed(input, FAB_ALTCLICK) ||
               (fab_pressed(input, FAB_CLICK) && !fab_clicked(input, SHELF_BOX))) {
        state->scene = SCENE_WORLD;
        game_sound(game, SOUND_STOP);
    }
}
