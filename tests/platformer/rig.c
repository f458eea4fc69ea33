#include "rig.h"

#include "data/loader.h"

#include <stdio.h>
#include <stdlib.h>

#define DATA "userspace/games/platformer/data"

enum { COLUMNS = 60, ROWS = 15 };

struct state state;
struct assets assets;
struct tuning tuning;

static struct fab_loader *game_loader;
static struct fab_loader *sketch_loader;
static uint32_t held;

static void assert_no_fault(const struct fab_loader *loader)
{
    ck_assert_msg(!fab_load_failed(loader), "%s", fab_loader_fault(loader, 0));
}

static void restart(void)
{
    fab_loader_free(game_loader);
    game_loader = fab_loader_create(DATA, NULL);
    fab_load_table(game_loader, "tuning.json", &tuning_type, &tuning);
    assert_no_fault(game_loader);
    memset(&state, 0, sizeof state);
    held = 0;
}

void rig_load(void)
{
    restart();
    assets = *(const struct assets *)assets_load(game_loader);
    assert_no_fault(game_loader);
    struct world world = rig_world();
    flow_show_title(&world);
}

static void spread(const char *sketch, char cells[ROWS][COLUMNS])
{
    int32_t row = ROWS;
    for (const char *end = strchr(sketch, '\n'); end != NULL; end = strchr(end + 1, '\n')) {
        row--;
    }
    memset(cells, ' ', (size_t)ROWS * COLUMNS);
    for (; row < ROWS; row++) {
        const int32_t length = (int32_t)strcspn(sketch, "\n");
        for (int32_t column = 0; column < COLUMNS; column++) {
            cells[row][column] = sketch[fab_min(column, length - 1)];
        }
        sketch += length + 1;
    }
}

static void write_thing(FILE *map, char symbol, int32_t column, int32_t row)
{
    static const char symbols[] = "SGLo?BetupcksxfmdD";
    static const char *const classes[] = {
        "start", "goal",   "checkpoint", "coin",     "coin_block", "brick",
        "ember", "spring", "updraft",    "platform", "crumble",    "blinker",
        "snail", "burr",   "frog",       "moth",     "drip",       "boss"};
    const char *found = strchr(symbols, symbol);
    if (found != NULL) {
        fprintf(map, "<object id='%d' type='%s' x='%d' y='%d' width='32' height='32'>%s</object>\n",
                1 + row * COLUMNS + column, classes[found - symbols], column * TILE, row * TILE,
                symbol != 'p' ? ""
                              : "<properties><property name='dx' type='int' value='4'/>"
                                "<property name='dy' type='int' value='-2'/></properties>");
    }
}

static void load_sketch(const char *sketch)
{
    char cells[ROWS][COLUMNS];
    spread(sketch, cells);
    if (strchr(sketch, 'G') == NULL) {
        cells[0][COLUMNS - 1] = 'G';
    }
    char *tileset = realpath(DATA "/looks/meadow/meadow.tsx", NULL);
    FILE *map = fopen(scratch_path("sketch.tmx").text, "w");
    ck_assert_ptr_nonnull(map);
    fprintf(map,
            "<map orientation='orthogonal' width='60' height='15' tilewidth='32' tileheight='32'>"
            "<tileset firstgid='1' source='%s'/>"
            "<layer name='ground' width='60' height='15'><data encoding='csv'>",
            tileset);
    free(tileset);
    for (int32_t cell = 0; cell < ROWS * COLUMNS; cell++) {
        const char symbol = cells[cell / COLUMNS][cell % COLUMNS];
        fprintf(map, "%s%d", cell > 0 ? "," : "",
                symbol == '#'   ? 1
                : symbol == '-' ? 54
                : symbol == '^' ? 56
                                : 0);
    }
    fputs("</data></layer><objectgroup>", map);
    for (int32_t cell = 0; cell < ROWS * COLUMNS; cell++) {
        write_thing(map, cells[cell / COLUMNS][cell % COLUMNS], cell % COLUMNS, cell / COLUMNS);
    }
    fputs("</objectgroup></map>", map);
    fclose(map);

    fab_loader_free(sketch_loader);
    sketch_loader = fab_loader_create(scratch_path("").text, NULL);
    assets = (struct assets){.level_count = 1};
    level_load(sketch_loader, "sketch.tmx", &assets.levels[0]);
    assert_no_fault(sketch_loader);
    assets.backdrop = assets.levels[0];
    memset(assets.backdrop.name, 0, LEVEL_NAME_SIZE);
}

void rig_sketch(const char *sketch)
{
    restart();
    load_sketch(sketch);
    struct world world = rig_world();
    flow_begin(&world, MODE_ADVENTURE, &assets.levels[0]);
}

void rig_redraw(const char *sketch)
{
    load_sketch(sketch);
    struct world world = rig_world();
    flow_settle(&world);
}

struct world rig_world(void)
{
    return world_open(&state, &assets, &tuning);
}

void play(uint32_t controls, int32_t frames)
{
    for (int32_t frame = 0; frame < frames; frame++) {
        struct world world = rig_world();
        flow_update(&world, &(struct fab_input){.held = controls,
                                                .pressed = controls & ~held,
                                                .released = held & ~controls});
        held = controls;
    }
}

int32_t hero_x(void)
{
    return fab_whole(state.player.body.x);
}

int32_t hero_y(void)
{
    return fab_whole(state.player.body.y);
}

void drop_hero_at(int32_t x, int32_t y)
{
    state.player.body = (struct fab_body){
        .x = x * FAB_ONE, .y = y * FAB_ONE, .width = HERO_WIDTH, .height = HERO_HEIGHT};
    state.player.grace = state.player.riding = 0;
}
