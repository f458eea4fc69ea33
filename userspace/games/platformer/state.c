#include "state.h"

#define COUNTER(owner, member, ...) FAB_NUMBER(owner, member, FAB_RANGE(0, MAX_TIME), __VA_ARGS__)
#define ON_MAP FAB_RANGE(-FAB_BODY_MAX_POSITION, FAB_BODY_MAX_POSITION)

static const char *const scene_names[] = {"title",   "choosing",  "playing", "snuffed",
                                          "cleared", "game_over", "ending",  NULL};
static const char *const mode_names[] = {"adventure", "classic", "trial", NULL};
static const char *const facing_names[] = {"right", "left", NULL};
static const char *const actor_names[] = {"snail", "burr", "frog", "raindrop", "wave", NULL};
static const char *const phase_names[] = {"asleep", "rising", "raining", "fuming", "diving",
                                          "dazed",  "fading", "gone",    NULL};
static const char *const effect_names[] = {"dust", "sparkle", "burst", "splash", "shards",
                                           "coin", "snail",   "frog",  "moth",   NULL};

// clang-format off
FAB_TYPE(hero_type, struct hero,
         FAB_BODY_FIELDS(struct hero, body),
         FAB_ENUM(struct hero, facing, facing_names),
         FAB_NUMBER(struct hero, ember),
         FAB_NUMBER(struct hero, skidding),
         FAB_NUMBER(struct hero, riding),
         FAB_NUMBER(struct hero, air_jump, .hidden = true),
         FAB_NUMBER(struct hero, thrown, .hidden = true),
         FAB_NUMBER(struct hero, stride, .hidden = true),
         COUNTER(struct hero, grace, .hidden = true),
         COUNTER(struct hero, buffer, .hidden = true),
         COUNTER(struct hero, mercy, .hidden = true),
         COUNTER(struct hero, squash, .hidden = true));

FAB_TYPE(actor_type, struct actor,
         FAB_ENUM(struct actor, kind, actor_names),
         FAB_NUMBER(struct actor, id),
         FAB_BODY_FIELDS(struct actor, body),
         FAB_ENUM(struct actor, facing, facing_names),
         FAB_NUMBER(struct actor, home_x, .hidden = true),
         FAB_NUMBER(struct actor, home_y, .hidden = true),
         COUNTER(struct actor, timer, .hidden = true));

FAB_TYPE(boss_type, struct boss,
         FAB_ENUM(struct boss, phase, phase_names),
         FAB_NUMBER(struct boss, hits, FAB_RANGE(0, MAX_BOSS_HEALTH)),
         FAB_FIXED(struct boss, x, FAB_RANGE(-1000, 1000)),
         FAB_FIXED(struct boss, altitude, FAB_RANGE(0, 1000)),
         COUNTER(struct boss, timer, .hidden = true));

FAB_TYPE(stirred_type, struct stirred,
         FAB_NUMBER(struct stirred, id),
         FAB_NUMBER(struct stirred, age, FAB_RANGE(0, 1000)));

FAB_TYPE(effect_type, struct effect,
         FAB_ENUM(struct effect, kind, effect_names),
         FAB_NUMBER(struct effect, x, ON_MAP),
         FAB_NUMBER(struct effect, y, ON_MAP),
         FAB_NUMBER(struct effect, age, FAB_RANGE(0, 1000)));

FAB_TYPE(camera_type, struct camera,
         FAB_FIXED(struct camera, x, ON_MAP),
         FAB_FIXED(struct camera, y, ON_MAP),
         FAB_FIXED(struct camera, lead, FAB_RANGE(-1000, 1000), .hidden = true),
         FAB_NUMBER(struct camera, shake, FAB_RANGE(0, 60), .hidden = true));

FAB_TYPE(best_time_type, struct best_time,
         FAB_TEXT(struct best_time, level),
         COUNTER(struct best_time, frames));

FAB_TYPE(ghost_type, struct ghost,
         FAB_TEXT(struct ghost, level),
         FAB_LIST(struct ghost, x, x_count, FAB_KIND_SIGNED),
         FAB_LIST(struct ghost, y, y_count, FAB_KIND_SIGNED));

FAB_TYPE(state_type, struct state,
         FAB_ENUM(struct state, scene, scene_names),
         FAB_ENUM(struct state, mode, mode_names),
         FAB_TEXT(struct state, level),
         FAB_NUMBER(struct state, won),
         FAB_NUMBER(struct state, lives, FAB_RANGE(0, MAX_LIVES)),
         FAB_NUMBER(struct state, coins, FAB_RANGE(0, MAX_SCORE)),
         FAB_NUMBER(struct state, score, FAB_RANGE(0, MAX_SCORE)),
         COUNTER(struct state, time),
         COUNTER(struct state, total_time),
         FAB_NUMBER(struct state, checkpoint),
         FAB_STRUCT(struct state, player, hero_type),
         FAB_STRUCT(struct state, camera, camera_type),
         FAB_STRUCT(struct state, boss, boss_type),
         FAB_LIST(struct state, actors, actor_count, FAB_KIND_STRUCT, .type = &actor_type),
         FAB_LIST(struct state, taken, taken_count, FAB_KIND_SIGNED),
         FAB_LIST(struct state, best_times, best_time_count, FAB_KIND_STRUCT,
                  .type = &best_time_type, .kept = true),
         FAB_LIST(struct state, ghosts, ghost_count, FAB_KIND_STRUCT,
                  .type = &ghost_type, .kept = true, .hidden = true),
         FAB_STRUCT(struct state, trail, ghost_type, .hidden = true),
         FAB_LIST(struct state, stirred, stirred_count, FAB_KIND_STRUCT,
                  .type = &stirred_type, .hidden = true),
         FAB_LIST(struct state, effects, effect_count, FAB_KIND_STRUCT,
                  .type = &effect_type, .hidden = true),
         FAB_TEXT(struct state, entered, .hidden = true),
         FAB_NUMBER(struct state, new_best, .hidden = true),
         COUNTER(struct state, scene_time, .hidden = true));
// clang-format on
