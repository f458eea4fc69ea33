#include "state.h"

#define AS_LIMIT(constant, name, most, ...) most,
#define UP_TO(owner, member, most, ...) FAB_NUMBER(owner, member, FAB_RANGE(0, most), __VA_ARGS__)
#define TALLIES(owner, member)                                                                     \
    {                                                                                              \
        .name = #member, .kind = FAB_KIND_STRUCT, .type = &tally_type,                             \
        .offset = offsetof(owner, member), .size = sizeof(struct tally), .capacity = MAX_TALLIES,  \
        .length_after = offsetof(owner, member) + offsetof(struct tallies, length) + 1             \
    }

const char *const stat_names[] = {EACH_STAT(AS_NAME) NULL};
const int32_t stat_limits[STAT_COUNT] = {EACH_STAT(AS_LIMIT)};
const char *const notice_names[] = {EACH_NOTICE(AS_NAME) NULL};
const char *const language_names[] = {"en", "zh", NULL};

static const char *const scene_names[] = {"title",  "walking", "talking",   "shop",   "book",
                                          "travel", "puzzle",  "game_over", "ending", NULL};
static const char *const facing_names[] = {"up", "down", "left", "right", NULL};
static const char *const queued_names[] = {"up", "down", "left", "right", "none", NULL};
static const char *const turn_names[] = {"player", "rival", "won", "lost", NULL};
static const char *const motion_names[] = {"still", "step", "strike", "arrive", NULL};
static const char *const effect_names[] = {"none", "fight", "take", "open", "hurt", "cheer", NULL};

// clang-format off
FAB_TYPE(tally_type, struct tally,
         FAB_TEXT(struct tally, name),
         UP_TO(struct tally, count, MAX_STAT));

FAB_TYPE(player_type, struct player,
         FAB_TEXT(struct player, floor),
         UP_TO(struct player, x, SIDE - 1),
         UP_TO(struct player, y, SIDE - 1),
         FAB_ENUM(struct player, facing, facing_names),
         FAB_TEXT(struct player, skill),
         TALLIES(struct player, items),
         STAT_FIELDS(struct player));

FAB_TYPE(visit_type, struct visit,
         FAB_TEXT(struct visit, floor),
         UP_TO(struct visit, landing, CELLS - 1),
         FAB_LIST(struct visit, gone, gone_count, FAB_KIND_UNSIGNED));

FAB_TYPE(story_type, struct story,
         FAB_TEXT(struct story, event),
         UP_TO(struct story, step, MAX_STAT),
         UP_TO(struct story, thing, UINT16_MAX));

FAB_TYPE(puzzle_type, struct puzzle,
         FAB_ARRAY(struct puzzle, board, FAB_KIND_UNSIGNED),
         FAB_ARRAY(struct puzzle, seasons, FAB_KIND_UNSIGNED),
         UP_TO(struct puzzle, x, PUZZLE_SIDE - 1),
         UP_TO(struct puzzle, y, PUZZLE_SIDE - 1),
         FAB_ENUM(struct puzzle, turn, turn_names),
         UP_TO(struct puzzle, turn_time, MAX_TIME));

FAB_TYPE(motion_type, struct motion,
         FAB_ENUM(struct motion, kind, motion_names),
         UP_TO(struct motion, left, 600),
         UP_TO(struct motion, length, 600),
         FAB_ENUM(struct motion, queued, queued_names),
         FAB_NUMBER(struct motion, halted),
         FAB_NUMBER(struct motion, goal, FAB_RANGE(NOWHERE, CELLS - 1)));

FAB_TYPE(effect_type, struct effect,
         FAB_ENUM(struct effect, kind, effect_names),
         UP_TO(struct effect, cell, CELLS - 1),
         UP_TO(struct effect, thing, UINT16_MAX),
         UP_TO(struct effect, amount, MAX_STAT),
         UP_TO(struct effect, age, 600));

FAB_TYPE(notice_type, struct notice,
         FAB_ENUM(struct notice, kind, notice_names),
         FAB_TEXT(struct notice, subject),
         UP_TO(struct notice, amount, MAX_STAT),
         UP_TO(struct notice, age, MAX_TIME, .hidden = true));

FAB_TYPE(state_type, struct state,
         FAB_ENUM(struct state, scene, scene_names),
         FAB_ENUM(struct state, language, language_names),
         FAB_NUMBER(struct state, won),
         FAB_STRUCT(struct state, player, player_type),
         TALLIES(struct state, flags),
         FAB_LIST(struct state, visits, visit_count, FAB_KIND_STRUCT, .type = &visit_type),
         FAB_STRUCT(struct state, story, story_type),
         UP_TO(struct state, choice, MAX_VISITS),
         FAB_STRUCT(struct state, notice, notice_type),
         FAB_STRUCT(struct state, puzzle, puzzle_type, .hidden = true),
         FAB_STRUCT(struct state, motion, motion_type, .hidden = true),
         FAB_ARRAY(struct state, effects, FAB_KIND_STRUCT, .type = &effect_type, .hidden = true),
         UP_TO(struct state, shown_energy, MAX_ENERGY, .hidden = true),
         FAB_NUMBER(struct state, pointer_x, FAB_RANGE(-1, 4096), .hidden = true),
         FAB_NUMBER(struct state, pointer_y, FAB_RANGE(-1, 4096), .hidden = true),
         UP_TO(struct state, time, MAX_TIME, .hidden = true),
         UP_TO(struct state, scene_time, MAX_TIME, .hidden = true));
// clang-format on
