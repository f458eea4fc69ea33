#include "story.h"

#include "puzzle.h"
#include "show.h"

#include <string.h>

const struct step *story_step(const struct world *world)
{
    const struct story *story = &world->state->story;
    const struct event *event = find_event(world->content, story->event);
    return event != NULL && story->step < event->step_count ? &event->steps[story->step] : NULL;
}

enum scene scene_of_step(const struct step *step)
{
    if (step->say.en[0] != '\0' || step->say.zh[0] != '\0') {
        return SCENE_TALKING;
    }
    return step->shop[0] != '\0'   ? SCENE_SHOP
           : step->game[0] != '\0' ? SCENE_PUZZLE
                                   : SCENE_WALKING;
}

const struct shop *story_shop(const struct world *world)
{
    const struct step *step = story_step(world);
    return step != NULL ? find_shop(world->content, step->shop) : NULL;
}

const struct game *story_game(const struct world *world)
{
    const struct step *step = story_step(world);
    return step != NULL ? find_game(world->content, step->game) : NULL;
}

void story_end(struct world *world)
{
    world->state->story = (struct story){0};
    show_scene(world, world->state->won ? SCENE_ENDING : SCENE_WALKING);
}

static bool is_sold_out(const struct world *world, const struct shop *shop)
{
    return shop->stock > 0 && tally_of(&world->state->flags, shop->id) >= shop->stock;
}

static void act(struct world *world, const struct step *step)
{
    static const struct goods nothing;
    if (memcmp(&step->give, &nothing, sizeof nothing) != 0) {
        give(world, &step->give);
        show_effect(world, (struct effect){EFFECT_CHEER, .cell = knight_cell(world)});
        show_sound(world, SOUND_FANFARE);
    }
    if (tally_of(&world->state->flags, step->set) == 0) {
        add_flag(world, step->set);
    }
    const struct thing *thing = find_thing(world->floor, world->state->story.thing);
    if (step->leave && thing != NULL && world->at[thing->cell] == thing) {
        remove_thing(world, thing);
        show_effect(world, (struct effect){EFFECT_TAKE, thing->cell, .thing = thing->id});
    }
    if (step->win) {
        world->state->won = world->worth_saving = true;
    }
}

static void run(struct world *world)
{
    for (const struct step *step; (step = story_step(world)) != NULL; world->state->story.step++) {
        if (!condition_holds(world, &step->condition)) {
            continue;
        }
        act(world, step);
        const enum scene scene = scene_of_step(step);
        if (scene != SCENE_WALKING &&
            (scene != SCENE_SHOP || !is_sold_out(world, story_shop(world)))) {
            show_scene(world, scene);
            show_sound(world, SOUND_PAGE);
            if (scene == SCENE_PUZZLE) {
                puzzle_begin(&world->state->puzzle, story_game(world));
            }
            return;
        }
        if (step->stop) {
            break;
        }
    }
    story_end(world);
}

void story_begin(struct world *world, const char *event, int32_t thing)
{
    if (event[0] != '\0') {
        world->state->story = (struct story){.thing = thing};
        copy_name(world->state->story.event, event);
        run(world);
    }
}

void story_continue(struct world *world)
{
    const struct step *step = story_step(world);
    if (step == NULL || step->stop) {
        story_end(world);
    } else {
        world->state->story.step++;
        run(world);
    }
}

struct goods offer_price(const struct world *world, const struct shop *shop, int32_t offer)
{
    const int64_t sales = tally_of(&world->state->flags, shop->id);
    struct goods price = shop->offers[offer].price;
    for (enum stat_id stat = 0; stat < STAT_COUNT; stat++) {
        const int64_t amount = price.stats[stat] + sales * shop->rise.stats[stat];
        price.stats[stat] = amount < MAX_STAT ? (int32_t)amount : MAX_STAT;
    }
    return price;
}

void buy_offer(struct world *world, const struct shop *shop, int32_t offer)
{
    const struct goods price = offer_price(world, shop, offer);
    if (!can_pay(world, &price)) {
        show_refusal(world, NOTICE_TOO_DEAR, NULL, 0);
        return;
    }
    begin_deed(world);
    pay(world, &price);
    give(world, &shop->offers[offer].gives);
    add_flag(world, shop->id);
    add_flag(world, shop->offers[offer].set);
    show_sound(world, SOUND_COINS);
    if (is_sold_out(world, shop)) {
        story_continue(world);
    }
}
