#include "explore.h"

#include "../layout.h"
#include "path.h"
#include "show.h"
#include "walk.h"

bool button_pressed(const struct world *world, const struct fab_input *input, int32_t button)
{
    return fab_pressed(input, BUTTON_CONTROLS[button]) ||
           (fab_pressed(input, FAB_CLICK) &&
            pointer_in(world->state, world->tuning->panels.bar, button_area(button)));
}

const struct kind *pointed_item(const struct world *world)
{
    const struct kind *kinds[PACK_SLOTS];
    for (int32_t skills = 0; skills < 2; skills++) {
        const int32_t count = list_pack(world, skills, kinds, skills ? SKILL_ROWS : PACK_SLOTS);
        for (int32_t index = 0; index < count; index++) {
            if (pointer_in(world->state, world->tuning->panels.pack,
                           skills ? skill_row_area(index) : pack_slot_area(index))) {
                return kinds[index];
            }
        }
    }
    return NULL;
}

void explore_undo(struct world *world)
{
    const struct floor *floor = world->floor;
    if (!undo_deed(world)) {
        show_refusal(world, NOTICE_NO_UNDO, NULL, 0);
        return;
    }
    show_scene(world, SCENE_WALKING);
    show_arrival(world);
    if (world->floor == floor) {
        show_motion(world, MOTION_STILL, 0);
    }
    copy_name(world->player->skill, "");
    show_notice(world, NOTICE_UNDONE, NULL, 0);
    show_sound(world, SOUND_UNDO);
}

static void use_item(struct world *world, enum use use)
{
    if (item_for(world, use) == NULL) {
        show_refusal(world, NOTICE_NO_ITEM, NULL, 0);
        return;
    }
    show_scene(world, use == USE_BOOK ? SCENE_BOOK : SCENE_TRAVEL);
    show_sound(world, SOUND_PAGE);
    const struct floor *floors[MAX_FLOORS];
    const int32_t count = use == USE_TRAVEL ? list_visited(world, floors) : 0;
    for (int32_t index = 0; index < count; index++) {
        if (floors[index] == world->floor) {
            world->state->choice = count - 1 - index;
        }
    }
}

static bool has_energy_for(const struct world *world, const struct kind *skill)
{
    return world->player->stats[STAT_ENERGY] >= skill->skill.cost * SEGMENT_ENERGY;
}

/* Choosing the skill that is ready puts it away. */
static void choose_skill(struct world *world, const struct kind *skill)
{
    if (!has_energy_for(world, skill)) {
        show_refusal(world, NOTICE_NO_ENERGY, skill, skill->skill.cost);
        return;
    }
    const bool put_away = skill == ready_skill(world);
    copy_name(world->player->skill, put_away ? "" : skill->id);
    show_notice(world, put_away ? NOTICE_NONE : NOTICE_READY, skill, 0);
    show_sound(world, put_away ? SOUND_PAGE : SOUND_GEM);
}

static void choose_next_skill(struct world *world, const struct kind *const *skills, int32_t count)
{
    const struct kind *ready = ready_skill(world);
    for (int32_t index = 0; index < count; index++) {
        if ((ready == NULL || skills[index] > ready) && has_energy_for(world, skills[index])) {
            choose_skill(world, skills[index]);
            return;
        }
    }
    if (count == 0) {
        show_refusal(world, NOTICE_NO_ITEM, NULL, 0);
    } else {
        choose_skill(world, ready != NULL ? ready : skills[0]);
    }
}

static void read_skill_controls(struct world *world, const struct fab_input *input)
{
    const struct kind *skills[MAX_FLAGS];
    const int32_t count = list_pack(world, true, skills, MAX_FLAGS);
    if (button_pressed(world, input, BUTTON_SKILL)) {
        choose_next_skill(world, skills, count);
    }
    for (int32_t slot = 0; slot < count && FAB_SLOT1 + slot <= FAB_SLOT8; slot++) {
        if (fab_pressed(input, FAB_SLOT1 + slot)) {
            choose_skill(world, skills[slot]);
        }
    }
}

static void read_click(struct world *world)
{
    const struct kind *item = pointed_item(world);
    const int32_t cell = pointed_cell(world->state, world->tuning->panels.floor);
    if (item != NULL && item->skill.cost > 0) {
        choose_skill(world, item);
    } else if (item != NULL && item->use != USE_NONE) {
        use_item(world, item->use);
    } else if (cell != NOWHERE) {
        world->state->motion.goal = cell;
    }
}

static void walk_to_goal(struct world *world)
{
    struct motion *motion = &world->state->motion;
    const int32_t here = knight_cell(world);
    if (motion->goal == here) {
        motion->goal = NOWHERE;
        if (world->at[here] != NULL && world->at[here]->kind->role == ROLE_STAIRS) {
            begin_deed(world);
            take_stairs(world, world->at[here]);
        }
        return;
    }
    struct paths paths;
    paths_find(world, &paths);
    const enum direction way = paths_first_move(&paths, motion->goal);
    if (way == NO_DIRECTION) {
        show_refusal(world, NOTICE_NO_WAY, NULL, 0);
        return;
    }
    const int32_t next = cell_beside(here, way);
    const int32_t *stats = world->player->stats;
    if (can_stand_on(world, next) &&
        cell_harm(world, next) + stats[STAT_POISON] >= stats[STAT_HEALTH]) {
        show_refusal(world, NOTICE_DEADLY, NULL, 0);
        return;
    }
    if (next == motion->goal) {
        motion->goal = NOWHERE;
    }
    walk(world, way, world->tuning->click_step_frames);
}

/* The way he faces comes first, so that two held keys do not make him waver. */
static enum direction held_direction(const struct world *world, const struct fab_input *input)
{
    enum direction held = NO_DIRECTION;
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        if (fab_held(input, FAB_UP + way) && held != world->player->facing) {
            held = way;
        }
    }
    return held;
}

static void move(struct world *world, const struct fab_input *input)
{
    struct motion *motion = &world->state->motion;
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        if (fab_pressed(input, FAB_UP + way)) {
            motion->queued = way;
            motion->goal = NOWHERE;
        }
    }
    if (motion->left > 0) {
        return;
    }
    enum direction way = motion->queued;
    if (way != NO_DIRECTION) {
        motion->queued = NO_DIRECTION;
        motion->halted = false;
    } else if (!motion->halted) {
        way = held_direction(world, input);
    }
    if (motion->goal != NOWHERE) {
        walk_to_goal(world);
    } else if (way != NO_DIRECTION) {
        walk(world, way, world->tuning->step_frames);
    }
}

void explore_update(struct world *world, const struct fab_input *input)
{
    read_skill_controls(world, input);
    if (button_pressed(world, input, BUTTON_UNDO)) {
        explore_undo(world);
    } else if (button_pressed(world, input, BUTTON_BOOK) || fab_pressed(input, FAB_ALTCLICK)) {
        use_item(world, USE_BOOK);
    } else if (button_pressed(world, input, BUTTON_TRAVEL)) {
        use_item(world, USE_TRAVEL);
    } else if (fab_pressed(input, FAB_CLICK)) {
        read_click(world);
    }
    if (world->state->scene == SCENE_WALKING) {
        move(world, input);
    }
}
