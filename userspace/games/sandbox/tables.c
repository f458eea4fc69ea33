#include "tables.h"

#define OPTIONAL .optional = true
#define ROW FAB_RANGE(0, ROWS - 1)
#define PERCENT FAB_RANGE(0, 100)

/* A list of structs that the file calls `key`. */
#define LIST(key, owner, member, length, element_type, ...)                                        \
    {                                                                                              \
        .name = (key), .kind = FAB_KIND_STRUCT, .offset = offsetof(owner, member),                 \
        .size = sizeof(FAB_MEMBER_(owner, member)[0]),                                             \
        .capacity = FAB_COUNT(FAB_MEMBER_(owner, member)),                                         \
        .length_after = offsetof(owner, length) + 1, .type = &(element_type), __VA_ARGS__          \
    }
#define ROLE(member)                                                                               \
    {                                                                                              \
        .name = #member, .kind = FAB_KIND_TEXT, .offset = offsetof(struct generator, member),      \
        .size = NAME_SIZE                                                                          \
    }

static const char *const shapes[] = {"solid", "open",   "ledge", "ladder",
                                     "door",  "liquid", "wall",  NULL};
static const char *const looks[] = {"plain", "edged", "animated", "stacked", NULL};
static const char *const supports[] = {"none", "floor", "ceiling", "trunk", "falls", NULL};
static const char *const materials[] = {"earth", "stone", "wood", "plant", NULL};
static const char *const gaits[] = {"walk", "hop", "fly", NULL};
static const char *const sites[] = {"surface", "floor", "ceiling", NULL};

// clang-format off
FAB_TYPE(need_type, struct amount,
         FAB_TEXT(struct amount, item),
         FAB_NUMBER(struct amount, count, FAB_RANGE(1, 999)));

FAB_TYPE(loot_type, struct amount,
         FAB_TEXT(struct amount, item),
         FAB_NUMBER(struct amount, count, FAB_RANGE(1, 999), OPTIONAL),
         FAB_NUMBER(struct amount, chance, FAB_RANGE(1, 100), OPTIONAL));

FAB_TYPE(block_type, struct item,
         FAB_TEXT(struct item, name),
         FAB_TEXT(struct item, title),
         FAB_NUMBER(struct item, tile, FAB_RANGE(0, 65535)),
         FAB_NUMBER(struct item, hardness, FAB_RANGE(0, 10000)),
         FAB_COLOUR(struct item, colour),
         FAB_ENUM(struct item, shape, shapes, OPTIONAL),
         FAB_ENUM(struct item, look, looks, OPTIONAL),
         FAB_ENUM(struct item, support, supports, OPTIONAL),
         FAB_ENUM(struct item, material, materials, OPTIONAL),
         FAB_NUMBER(struct item, frames, FAB_RANGE(1, 64), OPTIONAL),
         FAB_NUMBER(struct item, tier, FAB_RANGE(0, 100), OPTIONAL),
         FAB_NUMBER(struct item, light, FAB_RANGE(0, MAX_LIGHT), OPTIONAL),
         FAB_NUMBER(struct item, burns, FAB_RANGE(0, 10), OPTIONAL),
         FAB_NUMBER(struct item, warm, OPTIONAL),
         FAB_NUMBER(struct item, clear, OPTIONAL),
         FAB_NUMBER(struct item, fragile, OPTIONAL),
         FAB_NUMBER(struct item, grows, OPTIONAL),
         LIST("drops", struct item, drops.list, drops.count, loot_type, OPTIONAL));

FAB_TYPE(item_type, struct item,
         FAB_TEXT(struct item, name),
         FAB_TEXT(struct item, title),
         FAB_NUMBER(struct item, tile, FAB_RANGE(0, 65535)),
         FAB_FIXED(struct item, speed, FAB_RANGE(1, 1000), OPTIONAL),
         FAB_NUMBER(struct item, tier, FAB_RANGE(0, 100), OPTIONAL),
         FAB_NUMBER(struct item, damage, FAB_RANGE(1, 1000), OPTIONAL),
         FAB_NUMBER(struct item, heals, FAB_RANGE(0, 10), OPTIONAL),
         FAB_NUMBER(struct item, strips_walls, OPTIONAL));

FAB_TYPE(recipe_type, struct recipe,
         FAB_TEXT(struct recipe, item),
         FAB_NUMBER(struct recipe, count, FAB_RANGE(1, 999), OPTIONAL),
         FAB_TEXT(struct recipe, station, OPTIONAL),
         LIST("needs", struct recipe, needs.list, needs.count, need_type));

FAB_TYPE(species_type, struct species,
         FAB_TEXT(struct species, name),
         FAB_TEXT(struct species, art),
         FAB_TEXT(struct species, voice, OPTIONAL),
         FAB_NUMBER(struct species, hostile),
         FAB_NUMBER(struct species, nocturnal, OPTIONAL),
         FAB_ENUM(struct species, gait, gaits),
         FAB_NUMBER(struct species, width, FAB_RANGE(1, FIGURE_SIZE)),
         FAB_NUMBER(struct species, height, FAB_RANGE(1, FIGURE_SIZE)),
         FAB_NUMBER(struct species, health, FAB_RANGE(1, 1000)),
         FAB_NUMBER(struct species, damage, FAB_RANGE(0, 10), OPTIONAL),
         FAB_NUMBER(struct species, light, FAB_RANGE(0, MAX_LIGHT), OPTIONAL),
         FAB_FIXED(struct species, speed, FAB_RANGE(0, 64)),
         FAB_NUMBER(struct species, from_row, ROW),
         FAB_NUMBER(struct species, to_row, ROW),
         FAB_COLOUR(struct species, colour),
         LIST("drops", struct species, drops.list, drops.count, loot_type, OPTIONAL));

FAB_TYPE(goal_type, struct goal,
         FAB_TEXT(struct goal, item),
         FAB_TEXT(struct goal, text));

FAB_TYPE(sky_colour_type, struct sky_colour,
         FAB_COLOUR(struct sky_colour, zenith),
         FAB_COLOUR(struct sky_colour, horizon),
         FAB_NUMBER(struct sky_colour, light, PERCENT));

FAB_TYPE(vein_type, struct deposit,
         FAB_TEXT(struct deposit, block),
         FAB_NUMBER(struct deposit, from_row, ROW),
         FAB_NUMBER(struct deposit, to_row, ROW),
         FAB_NUMBER(struct deposit, chance, PERCENT),
         FAB_NUMBER(struct deposit, size, FAB_RANGE(1, 8)));

FAB_TYPE(scatter_type, struct deposit,
         FAB_TEXT(struct deposit, block),
         FAB_ENUM(struct deposit, site, sites),
         FAB_NUMBER(struct deposit, from_row, ROW),
         FAB_NUMBER(struct deposit, to_row, ROW),
         FAB_NUMBER(struct deposit, chance, PERCENT),
         FAB_NUMBER(struct deposit, size, FAB_RANGE(1, 8), OPTIONAL));

FAB_TYPE(world_file, struct generator,
         FAB_NUMBER(struct generator, chunks, FAB_RANGE(1, MAX_CHUNKS)),
         FAB_NUMBER(struct generator, start_column, FAB_RANGE(0, MAX_CHUNKS * CHUNK_COLUMNS - 1)),
         FAB_NUMBER(struct generator, ground_row, ROW),
         FAB_NUMBER(struct generator, lake_row, ROW),
         FAB_NUMBER(struct generator, soil_depth, ROW),
         FAB_NUMBER(struct generator, deep_row, ROW),
         FAB_NUMBER(struct generator, magma_row, ROW),
         FAB_FIXED(struct generator, relief, FAB_RANGE(0, 16)),
         FAB_NUMBER(struct generator, tree_density, FAB_RANGE(0, CHUNK_COLUMNS)),
         FAB_NUMBER(struct generator, tunnels, PERCENT),
         FAB_NUMBER(struct generator, caverns, PERCENT),
         FAB_NUMBER(struct generator, pools, PERCENT),
         ROLE(grass), ROLE(soil), ROLE(rock), ROLE(deep_rock), ROLE(floor), ROLE(shore),
         ROLE(water), ROLE(magma), ROLE(trunk), ROLE(leaves),
         ROLE(soil_wall), ROLE(rock_wall), ROLE(deep_wall),
         LIST("veins", struct generator, veins, vein_count, vein_type),
         LIST("scatter", struct generator, scatter, scatter_count, scatter_type));

FAB_TYPE(blocks_file, struct item_file, LIST("blocks", struct item_file, items, count, block_type));
FAB_TYPE(items_file, struct item_file, LIST("items", struct item_file, items, count, item_type));
FAB_TYPE(recipes_file, struct content,
         LIST("recipes", struct content, recipes, recipe_count, recipe_type));
FAB_TYPE(creatures_file, struct content,
         LIST("creatures", struct content, species, species_count, species_type));
FAB_TYPE(goals_file, struct content, LIST("goals", struct content, goals, goal_count, goal_type));
FAB_TYPE(sky_file, struct content,
         LIST("colours", struct content, sky, sky_count, sky_colour_type));
FAB_TYPE(creative_file, struct content, FAB_ARRAY(struct content, creative, FAB_KIND_TEXT));
// clang-format on
