#include "state.h"

#define HIDDEN .hidden = true
#define TIMER(owner, member) FAB_NUMBER(owner, member, FAB_RANGE(0, MAX_TIMER), HIDDEN)
#define TALLY(owner, member) FAB_NUMBER(owner, member, FAB_RANGE(0, MAX_TALLY))
#define IN_WORLD FAB_RANGE(-FAB_BODY_MAX_POSITION, FAB_BODY_MAX_POSITION)

static const char *const scenes[] = {"title", "playing", "pack", NULL};
static const char *const modes[] = {"survival", "creative", NULL};
static const char *const facings[] = {"right", "left", NULL};

// clang-format off
FAB_TYPE(stack_type, struct stack,
         FAB_TEXT(struct stack, item),
         FAB_NUMBER(struct stack, count, FAB_RANGE(0, FULL_STACK)));

FAB_TYPE(player_type, struct player,
         FAB_BODY_FIELDS(struct player, body),
         FAB_NUMBER(struct player, health, FAB_RANGE(0, MAX_HEALTH)),
         FAB_ENUM(struct player, facing, facings),
         FAB_NUMBER(struct player, swimming),
         FAB_NUMBER(struct player, climbing),
         FAB_NUMBER(struct player, sneaking),
         FAB_FIXED(struct player, fallen, FAB_RANGE(0, ROWS * BLOCK), HIDDEN),
         TIMER(struct player, mercy),
         TIMER(struct player, rested),
         TIMER(struct player, grace),
         TIMER(struct player, buffer),
         FAB_NUMBER(struct player, fainted, FAB_RANGE(0, FAINT_FRAMES), HIDDEN),
         FAB_NUMBER(struct player, swing, FAB_RANGE(0, SWING_FRAMES), HIDDEN),
         FAB_NUMBER(struct player, lift, FAB_RANGE(0, BLOCK), HIDDEN),
         FAB_NUMBER(struct player, stride, HIDDEN));

FAB_TYPE(creature_type, struct creature,
         FAB_TEXT(struct creature, kind),
         FAB_BODY_FIELDS(struct creature, body),
         FAB_NUMBER(struct creature, health, FAB_RANGE(0, 1000)),
         FAB_ENUM(struct creature, facing, facings),
         FAB_NUMBER(struct creature, heading, FAB_RANGE(-1, 1), HIDDEN),
         FAB_NUMBER(struct creature, flinch, HIDDEN),
         FAB_NUMBER(struct creature, timer, HIDDEN),
         FAB_NUMBER(struct creature, fright, HIDDEN),
         FAB_NUMBER(struct creature, age, HIDDEN));

FAB_TYPE(drop_type, struct drop,
         FAB_TEXT(struct drop, item),
         TALLY(struct drop, count),
         FAB_BODY_FIELDS(struct drop, body),
         FAB_NUMBER(struct drop, delay, HIDDEN));

FAB_TYPE(chip_type, struct chip,
         FAB_FIXED(struct chip, x, IN_WORLD),
         FAB_FIXED(struct chip, y, IN_WORLD),
         FAB_FIXED(struct chip, vx, FAB_RANGE(-64, 64)),
         FAB_FIXED(struct chip, vy, FAB_RANGE(-64, 64)),
         FAB_COLOUR(struct chip, colour),
         FAB_NUMBER(struct chip, life));

FAB_TYPE(spot_type, struct spot,
         FAB_NUMBER(struct spot, x, FAB_RANGE(-1, MAX_CHUNKS * CHUNK_COLUMNS)),
         FAB_NUMBER(struct spot, y, FAB_RANGE(-1, ROWS)));

FAB_TYPE(aim_type, struct aim,
         FAB_STRUCT(struct aim, dig, spot_type),
         FAB_STRUCT(struct aim, place, spot_type),
         FAB_STRUCT(struct aim, hover, spot_type),
         FAB_NUMBER(struct aim, pointing),
         FAB_FIXED(struct aim, progress, FAB_RANGE(0, 20000)),
         TIMER(struct aim, pause));

FAB_TYPE(news_type, struct news,
         FAB_TEXT(struct news, text),
         FAB_TEXT(struct news, item),
         TALLY(struct news, count),
         TIMER(struct news, frames));

FAB_TYPE(state_type, struct state,
         FAB_ENUM(struct state, scene, scenes),
         FAB_ENUM(struct state, mode, modes),
         FAB_NUMBER(struct state, seed),
         TALLY(struct state, day),
         FAB_FIXED(struct state, hour, FAB_RANGE(0, 24)),
         FAB_STRUCT(struct state, player, player_type),
         FAB_NUMBER(struct state, slot, FAB_RANGE(0, HOTBAR_SLOTS - 1)),
         FAB_ARRAY(struct state, inventory, FAB_KIND_STRUCT, .type = &stack_type),
         FAB_ARRAY(struct state, creative, FAB_KIND_STRUCT, .type = &stack_type),
         FAB_STRUCT(struct state, aim, aim_type),
         FAB_FIXED(struct state, camera_x, IN_WORLD),
         FAB_FIXED(struct state, camera_y, IN_WORLD),
         FAB_TEXT(struct state, reached),
         TALLY(struct state, dug),
         TALLY(struct state, placed),
         TALLY(struct state, crafted),
         TALLY(struct state, defeated),
         TALLY(struct state, deaths),
         FAB_LIST(struct state, creatures, creature_count, FAB_KIND_STRUCT, .type = &creature_type),
         FAB_LIST(struct state, drops, drop_count, FAB_KIND_STRUCT, .type = &drop_type),
         FAB_LIST(struct state, chips, chip_count, FAB_KIND_STRUCT, .type = &chip_type, HIDDEN),
         FAB_NUMBER(struct state, cursor, FAB_RANGE(0, 1000), HIDDEN),
         FAB_NUMBER(struct state, lifted, FAB_RANGE(-1, PACK_SLOTS - 1), HIDDEN),
         FAB_STRUCT(struct state, news, news_type, HIDDEN),
         FAB_NUMBER(struct state, random, HIDDEN),
         FAB_NUMBER(struct state, frame, HIDDEN),
         TIMER(struct state, hour_remainder),
         TIMER(struct state, cheer));
// clang-format on
