#include "walk.h"

#include "show.h"
#include "story.h"

#include <fabricade/numbers.h>

const struct kind *ready_skill(const struct world *world)
{
    const struct player *player = world->player;
    const struct kind *kind = find_kind(world->content, player->skill);
    const bool ready = kind != NULL && kind->skill.cost > 0 &&
                       tally_of(&player->items, kind->id) > 0 &&
                       player->stats[STAT_ENERGY] >= kind->skill.cost * SEGMENT_ENERGY;
    return ready ? kind : NULL;
}

struct forecast forecast_against(const struct world *world, const struct kind *monster)
{
    const struct kind *skill = ready_skill(world);
    return fight_forecast(world->player->stats, &monster->monster,
                          skill != NULL ? &skill->skill : NULL);
}

static const struct kind *kind_beside(const struct world *world, int32_t cell, enum direction way)
{
    const int32_t beside = cell_beside(cell, way);
    return beside != NOWHERE && world->at[beside] != NULL ? world->at[beside]->kind : NULL;
}

int32_t cell_harm(const struct world *world, int32_t cell)
{
    const struct thing *thing = world->at[cell];
    int64_t harm = thing != NULL && thing->kind->role == ROLE_HAZARD ? thing->kind->harm : 0;
    int32_t pincer = 0;
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        const struct kind *kind = kind_beside(world, cell, way);
        if (kind != NULL && kind->role == ROLE_MONSTER) {
            harm += kind->monster.skills.of[POWER_AURA];
            if (kind == kind_beside(world, cell, way ^ 1U)) {
                pincer = fab_max(pincer, kind->monster.skills.of[POWER_PINCER]);
            }
        }
    }
    if (pincer > 0) {
        harm += (int64_t)world->player->stats[STAT_HEALTH] * pincer / 100;
    }
    return harm < MAX_STAT ? (int32_t)harm : MAX_STAT;
}

static void open_way(struct world *world, const struct thing *thing, enum sound sound)
{
    remove_thing(world, thing);
    show_effect(world, (struct effect){EFFECT_OPEN, thing->cell, .thing = thing->id});
    show_sound(world, sound);
}

static bool open_gates(struct world *world)
{
    for (int32_t cell = 0; cell < CELLS; cell++) {
        if (world->at[cell] != NULL && world->at[cell]->guard) {
            return false;
        }
    }
    for (int32_t cell = 0; cell < CELLS; cell++) {
        if (world->at[cell] != NULL && world->at[cell]->kind->role == ROLE_GATE) {
            open_way(world, world->at[cell], SOUND_GATE);
            show_notice(world, NOTICE_GATE, NULL, 0);
        }
    }
    return true;
}

/* An ailment does not add up: the worse of the old and the new holds. */
static void afflict(struct world *world, enum stat_id ailment, int32_t strength)
{
    add_stat(world, ailment, fab_max(0, strength - world->player->stats[ailment]));
}

static void settle_accounts(struct world *world, const struct monster *monster,
                            const struct kind *skill)
{
    if (world->player->stats[STAT_CURSE] > 0) {
        add_stat(world, STAT_CURSE, -1);
    } else {
        add_stat(world, STAT_COINS, monster->coins);
        add_stat(world, STAT_EXPERIENCE, monster->experience);
    }
    add_stat(world, STAT_ENERGY,
             skill != NULL ? -skill->skill.cost * SEGMENT_ENERGY : world->tuning->energy_per_fight);
    copy_name(world->player->skill, "");

    const int32_t *powers = fight_powers(monster, skill != NULL ? &skill->skill : NULL);
    afflict(world, STAT_POISON, powers[POWER_POISON]);
    afflict(world, STAT_WEAKNESS, powers[POWER_WEAKEN]);
    afflict(world, STAT_CURSE, powers[POWER_CURSE]);
}

static bool fight(struct world *world, const struct thing *thing)
{
    const struct kind *kind = thing->kind;
    const struct kind *skill = ready_skill(world);
    const struct forecast forecast = forecast_against(world, kind);
    if (forecast.verdict == VERDICT_TOO_HARD) {
        show_refusal(world, NOTICE_TOO_HARD, kind,
                     (int64_t)kind->monster.defence + world->player->stats[STAT_WEAKNESS] + 1);
        return false;
    }
    if (forecast.verdict == VERDICT_TOO_COSTLY) {
        show_refusal(world, NOTICE_TOO_COSTLY, kind, forecast.damage);
        return false;
    }
    add_stat(world, STAT_HEALTH, -forecast.damage);
    settle_accounts(world, &kind->monster, skill);
    remove_thing(world, thing);

    show_effect(world, (struct effect){EFFECT_FIGHT, thing->cell, thing->id,
                                       .amount = (int32_t)forecast.damage});
    show_motion(world, MOTION_STRIKE, STRIKE_FRAMES);
    show_sound(world, skill != NULL ? SOUND_SKILL : SOUND_FIGHT);
    show_notice(world, NOTICE_BEATEN, kind, forecast.damage);
    if (skill != NULL) {
        show_effect(world, (struct effect){EFFECT_CHEER, .cell = knight_cell(world)});
    }
    world->state->motion.halted = true;
    world->worth_saving |= kind->monster.boss;
    if (thing->guard) {
        open_gates(world);
    }
    return true;
}

static enum sound sound_of(const struct kind *item)
{
    const int32_t *gives = item->gives.stats;
    if (item->keep) {
        return SOUND_FANFARE;
    }
    if (gives[STAT_ATTACK] > 0 || gives[STAT_DEFENCE] > 0) {
        return SOUND_GEM;
    }
    if (gives[STAT_YELLOW_KEYS] > 0 || gives[STAT_BLUE_KEYS] > 0 || gives[STAT_RED_KEYS] > 0) {
        return SOUND_KEY;
    }
    return gives[STAT_COINS] > 0 ? SOUND_COINS : SOUND_POTION;
}

static void pick_up(struct world *world, const struct thing *thing)
{
    remove_thing(world, thing);
    give_item(world, thing->kind);
    show_effect(world, (struct effect){EFFECT_TAKE, thing->cell, .thing = thing->id});
    show_sound(world, sound_of(thing->kind));
    show_notice(world, NOTICE_GOT, thing->kind, 0);
}

static void step_onto(struct world *world, int32_t cell, int32_t frames)
{
    const struct thing *thing = world->at[cell];
    const int32_t harm =
        fab_min(cell_harm(world, cell) + world->player->stats[STAT_POISON], MAX_STAT);
    world->player->x = cell % SIDE;
    world->player->y = cell / SIDE;
    show_motion(world, MOTION_STEP, frames);
    show_sound(world, harm > world->player->stats[STAT_POISON] ? SOUND_HURT : SOUND_STEP);
    if (harm > 0) {
        add_stat(world, STAT_HEALTH, -harm);
        show_effect(world, (struct effect){EFFECT_HURT, cell, .amount = harm});
    }
    if (thing == NULL || world->player->stats[STAT_HEALTH] == 0) {
        return;
    }
    if (thing->kind->role == ROLE_STAIRS) {
        take_stairs(world, thing);
        return;
    }
    if (thing->kind->role == ROLE_ITEM) {
        pick_up(world, thing);
    } else if (thing->kind->role == ROLE_TRIGGER) {
        remove_thing(world, thing);
    }
    story_begin(world, thing->event, thing->id);
}

/* True if the thing's event should follow. */
static bool confront(struct world *world, const struct thing *thing)
{
    const struct kind *kind = thing->kind;
    switch (kind->role) {
    case ROLE_MONSTER:
        return fight(world, thing);
    case ROLE_PERSON:
        return true;
    case ROLE_GATE:
        if (!open_gates(world)) {
            show_refusal(world, NOTICE_GUARDED, kind, 0);
            return false;
        }
        break;
    default:
        if (!can_pay(world, &kind->needs)) {
            show_refusal(world, NOTICE_LOCKED, kind, 0);
            return false;
        }
        pay(world, &kind->needs);
        open_way(world, thing, kind->role == ROLE_SECRET ? SOUND_GATE : SOUND_DOOR);
        if (kind->role == ROLE_SECRET) {
            show_notice(world, NOTICE_SECRET, kind, 0);
        }
    }
    show_motion(world, MOTION_STILL, OPEN_FRAMES);
    return true;
}

void walk(struct world *world, enum direction direction, int32_t step_frames)
{
    world->player->facing = direction;
    const int32_t cell = cell_beside(knight_cell(world), direction);
    if (cell == NOWHERE || world->floor->walls[cell]) {
        return;
    }
    begin_deed(world);
    const struct thing *thing = world->at[cell];
    if (can_stand_on(world, cell)) {
        step_onto(world, cell, step_frames);
    } else if (confront(world, thing)) {
        story_begin(world, thing->event, thing->id);
    }
}

void take_stairs(struct world *world, const struct thing *stairs)
{
    const struct floor *floor = find_floor(world->content, stairs->to);
    if (floor == NULL) {
        show_refusal(world, NOTICE_NO_WAY, NULL, 0);
        return;
    }
    const struct thing *back = find_stairs(floor, world->floor->id);
    const bool first = place_knight(world, floor, back != NULL ? back->cell : stairs->cell);
    world->player->facing = DOWN;
    show_arrival(world);
    show_sound(world, SOUND_STAIRS);
    if (first) {
        world->worth_saving = true;
        story_begin(world, floor->event, 0);
    }
}

void travel(struct world *world, const struct floor *floor)
{
    place_knight(world, floor, visit_of(world, floor->id)->landing);
    world->player->facing = DOWN;
    show_arrival(world);
    show_sound(world, SOUND_STAIRS);
}
