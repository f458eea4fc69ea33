/* The data folder: blocks, items, recipes, creatures, goals, the sky and the generator's numbers.
 *
 * Files and saves name things. An id is a place in this load's tables, and is never stored. */
#ifndef SANDBOX_CONTENT_H
#define SANDBOX_CONTENT_H

#include <fabricade/data.h>
#include <fabricade/numbers.h>

enum {
    BLOCK = 8, /* pixels a side */
    CHUNK_COLUMNS = 64,
    ROWS = 128,
    MAX_CHUNKS = 256,
    NAME_SIZE = 24,
    TITLE_SIZE = 40,
    MAX_BLOCKS = 126,
    MAX_ITEMS = 128,
    MAX_RECIPES = 256,
    MAX_SPECIES = 64,
    MAX_GOALS = 64,
    HOTBAR_SLOTS = 8,
    MAX_LIGHT = 15,
    ICON_SIZE = 12,
    FIGURE_SIZE = 16,
};

/** Ids that every load has. ITEM_UNKNOWN stands in for a name that the data no longer has. */
enum { ITEM_AIR, ITEM_UNKNOWN, BUILT_IN_ITEMS };

enum shape {
    SHAPE_SOLID,
    SHAPE_OPEN,
    SHAPE_LEDGE,
    SHAPE_LADDER,
    SHAPE_DOOR,
    SHAPE_LIQUID,
    SHAPE_WALL
};
enum look { LOOK_PLAIN, LOOK_EDGED, LOOK_ANIMATED, LOOK_STACKED };
enum support { SUPPORT_NONE, SUPPORT_FLOOR, SUPPORT_CEILING, SUPPORT_TRUNK, SUPPORT_FALLS };
enum material { MATERIAL_EARTH, MATERIAL_STONE, MATERIAL_WOOD, MATERIAL_PLANT };
enum gait { GAIT_WALK, GAIT_HOP, GAIT_FLY };
enum site { SITE_SURFACE, SITE_FLOOR, SITE_CEILING };

enum sound {
    SOUND_DIG, /* one for each material */
    SOUND_BREAK = SOUND_DIG + MATERIAL_PLANT + 1,
    SOUND_PLACE,
    SOUND_PICK_UP,
    SOUND_CRAFT,
    SOUND_JUMP,
    SOUND_STEP,
    SOUND_SPLASH,
    SOUND_SWING,
    SOUND_HIT,
    SOUND_HURT,
    SOUND_FAINT,
    SOUND_EAT,
    SOUND_GOAL,
    SOUND_CHOOSE,
    SOUND_REFUSE,
    SOUND_COUNT,
};

enum music { MUSIC_DAY, MUSIC_NIGHT, MUSIC_CAVE, MUSIC_COUNT };

struct amount {
    char item[NAME_SIZE];
    int32_t count;
    int32_t chance; /* of a drop, in percent; 0 is always */
    uint8_t id;
};

struct amounts {
    struct amount list[4];
    int32_t count; /* -1 where a block leaves its drops out, until it is made to drop itself */
};

/** Whatever can be carried. Blocks are items too. */
struct item {
    char name[NAME_SIZE];
    char title[TITLE_SIZE];
    uint8_t id;
    bool is_block;
    int32_t tile; /* its first frame in art/blocks.png, or its frame in art/items.png */
    int32_t tier; /* of pick: what a block needs, or what a tool is */
    int32_t light;
    bool warm;

    uint8_t shape, look, support, material;
    int32_t frames;
    int32_t hardness; /* frames to dig by hand; 0 cannot be dug */
    int32_t burns;
    bool clear, fragile, grows;
    fab_colour colour;
    struct amounts drops;

    fab_fixed speed;
    int32_t damage, heals;
    bool strips_walls;
};

struct recipe {
    char item[NAME_SIZE];
    int32_t count;
    char station[NAME_SIZE];
    struct amounts needs;
    uint8_t id, station_id;
};

struct species {
    char name[NAME_SIZE];
    char art[TITLE_SIZE], voice[TITLE_SIZE];
    bool hostile, nocturnal;
    uint8_t gait;
    int32_t width, height, health, damage, light;
    fab_fixed speed;
    int32_t from_row, to_row;
    fab_colour colour;
    struct amounts drops;
    const struct fab_image *image;
    const struct fab_sound *sound;
};

struct goal {
    char item[NAME_SIZE];
    char text[160];
    uint8_t id;
};

struct sky_colour {
    fab_colour zenith, horizon;
    int32_t light; /* percent */
};

/** A block that the generator uses. */
struct role {
    char name[NAME_SIZE];
    uint8_t id;
};

/** A vein in the rock, or something strewn on a site. */
struct deposit {
    char block[NAME_SIZE];
    int32_t from_row, to_row, chance, size;
    uint8_t site;
    uint8_t id;
};

struct generator {
    int32_t chunks, start_column, ground_row, lake_row, soil_depth, deep_row, magma_row;
    fab_fixed relief;
    int32_t tree_density, tunnels, caverns, pools;
    struct role grass, soil, rock, deep_rock, floor, shore, water, magma, trunk, leaves;
    struct role soil_wall, rock_wall, deep_wall;
    struct deposit veins[32], scatter[32];
    int32_t vein_count, scatter_count;
};

struct content {
    struct item items[BUILT_IN_ITEMS + MAX_BLOCKS + MAX_ITEMS];
    struct recipe recipes[MAX_RECIPES];
    struct species species[MAX_SPECIES];
    struct goal goals[MAX_GOALS];
    struct sky_colour sky[64];
    int32_t item_count, recipe_count, species_count, goal_count, sky_count;
    char creative[HOTBAR_SLOTS][NAME_SIZE];
    uint8_t offered[MAX_BLOCKS + MAX_ITEMS]; /* in creative mode: all that can be undone */
    int32_t offered_count;
    struct generator generator;

    const struct fab_image *blocks, *icons, *hero, *marks, *heavens, *clouds, *hills, *logo;
    const struct fab_sound *sounds[SOUND_COUNT];
    const struct fab_sound *music[MUSIC_COUNT];
};

/** Frames that an edged block and a liquid take in art/blocks.png. */
enum { EDGED_FRAMES = 48, LIQUID_FRAMES = 36 };

const void *content_load(struct fab_loader *loader);

/** ITEM_UNKNOWN if there is none of that name. */
uint8_t content_item(const struct content *content, const char *name);

/** -1 if there is none of that name. */
int32_t content_species(const struct content *content, const char *name);

#endif
