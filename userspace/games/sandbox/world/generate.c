#include "generate.h"

#include "landscape.h"
#include "noise.h"

#include <stdlib.h>
#include <string.h>

enum { VEIN_SPACING = 8, CRUST = 3 };

/* Each use of the seed has a stream of its own. */
enum stream { TUNNEL, SHAFT, CAVERN, ROUGHNESS, POOL, STRATA, TREE, VEIN, SCATTER = VEIN + 32 };

/** What is being made, and the columns that may be written. */
struct plot {
    struct world *world;
    const struct content *content;
    const struct generator *rules;
    uint32_t seed;
    int32_t left, right;
};

static uint32_t stream(const struct plot *plot, uint32_t number)
{
    return fab_scramble(plot->seed ^ fab_scramble(number + 1));
}

static bool in_plot(const struct plot *plot, int32_t x, int32_t y)
{
    return x >= plot->left && x < plot->right && y >= 0 && y < ROWS;
}

static uint8_t id_at(const struct plot *plot, int32_t x, int32_t y)
{
    return world_block(plot->world, x, y)->id;
}

static void put(const struct plot *plot, int32_t x, int32_t y, uint8_t id)
{
    world_put(plot->world, x, y, &plot->content->items[id]);
}

struct caves {
    struct noise roughness, tunnel, shaft, cavern;
};

/* Tunnels follow the middle contour of one noise, and caverns fill the peaks of another. */
static bool is_cave(const struct plot *plot, struct caves *caves, int32_t x, int32_t y,
                    int32_t depth)
{
    const int32_t rough = (noise_at(&caves->roughness, x, y, 2, 2) - UNIT / 2) / 12;
    const int32_t width = plot->rules->tunnels * UNIT / 200 * fab_min(depth + 2, 8) / 8;
    if (abs(noise_at(&caves->tunnel, x + y, y, 5, 4) + rough / 2 - UNIT / 2) < width ||
        abs(noise_at(&caves->shaft, x, y, 6, 6) + rough / 4 - UNIT / 2) < width / 4) {
        return true;
    }
    const int32_t room = plot->rules->caverns * UNIT / 100 * fab_min(depth + 20, 60) / 60;
    return room > 0 && noise_at(&caves->cavern, x, y + x / 4, 4, 3) + rough > UNIT - room;
}

static uint8_t cave_filling(const struct plot *plot, int32_t x, int32_t y)
{
    const struct generator *rules = plot->rules;
    if (y >= rules->magma_row) {
        return rules->magma.id;
    }
    const bool wet =
        y % 16 >= 10 && y < rules->deep_row &&
        landscape_hash(stream(plot, POOL), x / 32, y / 16) % 100 < (uint32_t)rules->pools;
    return wet ? rules->water.id : ITEM_AIR;
}

static void lay_column(const struct plot *plot, int32_t x)
{
    const struct generator *rules = plot->rules;
    const int32_t surface = landscape_surface(rules, plot->seed, x);
    struct noise strata = noise_of(stream(plot, STRATA));
    struct caves caves = {noise_of(stream(plot, ROUGHNESS)), noise_of(stream(plot, TUNNEL)),
                          noise_of(stream(plot, SHAFT)), noise_of(stream(plot, CAVERN))};
    const int32_t wobble = noise_at(&strata, x, 0, 2, 0) * 4 / UNIT;
    const int32_t rock = surface + rules->soil_depth + wobble;
    const int32_t floor = ROWS - 1 - wobble / 2;
    memset(plot->world->image.cells[x], 0, sizeof plot->world->image.cells[x]);
    for (int32_t y = rules->lake_row; y < surface; y++) {
        put(plot, x, y, rules->water.id);
    }
    for (int32_t y = surface; y < ROWS; y++) {
        const bool deep = y >= rules->deep_row + wobble;
        uint8_t id = deep ? rules->deep_rock.id : rules->rock.id;
        if (y >= floor) {
            id = rules->floor.id;
        } else if (y < surface + 2 && surface >= rules->lake_row) {
            id = rules->shore.id;
        } else if (y <= rock) {
            id = y == surface ? rules->grass.id : rules->soil.id;
        } else if (y > surface + CRUST && is_cave(plot, &caves, x, y, y - rock)) {
            id = cave_filling(plot, x, y);
        }
        put(plot, x, y, id);
        if (y > surface) {
            put(plot, x, y,
                y <= rock ? rules->soil_wall.id
                : deep    ? rules->deep_wall.id
                          : rules->rock_wall.id);
        }
    }
}

static void lay_blob(const struct plot *plot, const struct deposit *vein, int32_t centre_x,
                     int32_t centre_y, uint32_t shape)
{
    for (int32_t x = centre_x - vein->size; x <= centre_x + vein->size; x++) {
        for (int32_t y = centre_y - vein->size; y <= centre_y + vein->size; y++) {
            const int32_t distance =
                (x - centre_x) * (x - centre_x) + 2 * (y - centre_y) * (y - centre_y);
            const int32_t edge = 2 + (int32_t)(landscape_hash(shape, x, y) % 4);
            if (in_plot(plot, x, y) && distance * 4 <= vein->size * vein->size * edge + 4 &&
                (id_at(plot, x, y) == plot->rules->rock.id ||
                 id_at(plot, x, y) == plot->rules->deep_rock.id)) {
                put(plot, x, y, vein->id);
            }
        }
    }
}

/* Each square of a lattice may hold the middle of one blob. */
static void lay_vein(const struct plot *plot, const struct deposit *vein, uint32_t seed)
{
    for (int32_t x = plot->left - VEIN_SPACING; x <= plot->right; x += VEIN_SPACING) {
        for (int32_t y = 0; y < ROWS; y += VEIN_SPACING) {
            const uint32_t hash = landscape_hash(seed, x, y);
            const int32_t row = y + (int32_t)(hash >> 28) % VEIN_SPACING;
            if (hash % 100 < (uint32_t)vein->chance && row >= vein->from_row &&
                row <= vein->to_row) {
                lay_blob(plot, vein, x + (int32_t)(hash >> 24) % VEIN_SPACING, row, hash);
            }
        }
    }
}

static bool suits(const struct plot *plot, enum site site, int32_t x, int32_t y)
{
    if (site == SITE_SURFACE) {
        return id_at(plot, x, y + 1) == plot->rules->grass.id;
    }
    const struct item *base = world_block(plot->world, x, site == SITE_FLOOR ? y + 1 : y - 1);
    return world_cell(plot->world, x, y).wall != 0 && base->shape == SHAPE_SOLID &&
           base->support != SUPPORT_FALLS;
}

static void scatter(const struct plot *plot, const struct deposit *thing, uint32_t seed)
{
    const int32_t step = thing->site == SITE_CEILING ? 1 : -1;
    for (int32_t x = plot->left; x < plot->right; x++) {
        for (int32_t y = thing->from_row; y <= thing->to_row; y++) {
            if (id_at(plot, x, y) != ITEM_AIR || !suits(plot, thing->site, x, y)) {
                continue;
            }
            const uint32_t hash = landscape_hash(seed, x, y);
            const int32_t length =
                hash % 100 < (uint32_t)thing->chance ? 1 + (int32_t)(hash >> 16) % thing->size : 0;
            for (int32_t i = 0; i < length && id_at(plot, x, y + i * step) == ITEM_AIR; i++) {
                put(plot, x, y + i * step, thing->id);
            }
        }
    }
}

static void grow_tree(const struct plot *plot, int32_t x, int32_t y)
{
    const uint32_t hash = landscape_hash(stream(plot, TREE), x, 0);
    const int32_t top = y - 4 - (int32_t)(hash % 4);
    const int32_t radius = CROWN_RADIUS - (int32_t)(hash >> 8 & 3) / 3;
    for (int32_t row = y; row > top && in_plot(plot, x, row); row--) {
        const uint8_t there = id_at(plot, x, row);
        if (there != ITEM_AIR && there != plot->rules->leaves.id) {
            break;
        }
        put(plot, x, row, plot->rules->trunk.id);
    }
    for (int32_t dx = -radius; dx <= radius; dx++) {
        for (int32_t dy = -2; dy <= 2; dy++) {
            const int32_t row = top + dy;
            const int32_t narrowing = dy == 2 ? 1 : dy < 0 ? -dy : 0;
            if (abs(dx) + narrowing <= radius + (radius < CROWN_RADIUS && dy < 0) &&
                in_plot(plot, x + dx, row) && id_at(plot, x + dx, row) == ITEM_AIR) {
                put(plot, x + dx, row, plot->rules->leaves.id);
            }
        }
    }
}

static void plant_trees(const struct plot *plot)
{
    const int32_t density = plot->rules->tree_density;
    const int32_t margin = TREE_STRAY + CROWN_RADIUS + 1;
    const int32_t first = fab_max(0, (plot->left - margin) * density / CHUNK_COLUMNS);
    const int32_t last = (plot->right + margin) * density / CHUNK_COLUMNS;
    for (int32_t tree = first; density > 0 && tree <= last; tree++) {
        const int32_t x = landscape_tree(tree, density);
        const int32_t surface = landscape_surface(plot->rules, plot->seed, x);
        if (x >= 0 && x < world_columns(plot->world) && surface <= plot->rules->lake_row) {
            grow_tree(plot, x, surface - 1);
        }
    }
}

static void make_chunk(const struct plot *plot)
{
    const struct generator *rules = plot->rules;
    for (int32_t x = plot->left; x < plot->right; x++) {
        lay_column(plot, x);
    }
    for (int32_t i = 0; i < rules->vein_count; i++) {
        lay_vein(plot, &rules->veins[i], stream(plot, VEIN + i));
    }
    plant_trees(plot);
    for (int32_t i = 0; i < rules->scatter_count; i++) {
        scatter(plot, &rules->scatter[i], stream(plot, SCATTER + i));
    }
}

void generate_world(struct world *world, const struct content *content, uint32_t seed)
{
    struct world_image *image = &world->image;
    int32_t kept = (int32_t)image->chunks;
    while (kept > 0 && !image->touched[kept - 1]) {
        kept--;
    }
    memset(image->touched + kept, 0, (size_t)(MAX_CHUNKS - kept));
    image->version = WORLD_VERSION;
    image->chunks = (uint32_t)fab_max(kept, content->generator.chunks);
    for (int32_t x = 0; x < world_columns(world); x += CHUNK_COLUMNS) {
        if (!image->touched[x / CHUNK_COLUMNS]) {
            make_chunk(
                &(struct plot){world, content, &content->generator, seed, x, x + CHUNK_COLUMNS});
        }
    }
    world->made_by = content->generator;
    world->made_from = seed;
}

void generate_tree(struct world *world, const struct content *content, uint32_t seed, int32_t x,
                   int32_t y)
{
    grow_tree(&(struct plot){world, content, &content->generator, seed, 0, world_columns(world)}, x,
              y);
}
