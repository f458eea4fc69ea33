/* Every name that the data uses must be defined somewhere in it. */
#include "loading.h"

#include <string.h>

struct verifier {
    struct fab_loader *loader;
    const struct content *content;
    const char *flags[MAX_FLAGS];
    int32_t flag_count;
    const char *file;
    struct fab_where place;
};

static void expect(const struct verifier *verifier, const char *name, bool known, const char *what)
{
    if (name[0] != '\0' && !known) {
        fab_load_fault(verifier->loader, verifier->file, verifier->place.text, "unknown %s '%s'",
                       what, name);
    }
}

static bool is_flag(const struct verifier *verifier, const char *name)
{
    for (int32_t index = 0; index < verifier->flag_count; index++) {
        if (strcmp(verifier->flags[index], name) == 0) {
            return true;
        }
    }
    return false;
}

static void define_flag(struct verifier *verifier, const char *file, const char *name)
{
    if (name[0] == '\0' || is_flag(verifier, name)) {
        return;
    }
    if (verifier->flag_count == MAX_FLAGS) {
        fab_load_fault(verifier->loader, file, NULL,
                       "there are more than %d flags, shops and kept items", MAX_FLAGS);
        return;
    }
    verifier->flags[verifier->flag_count++] = name;
}

static void collect_flags(struct verifier *verifier)
{
    const struct content *content = verifier->content;
    for (int32_t index = 0; index < content->kind_count; index++) {
        define_flag(verifier, "items.json",
                    content->kinds[index].keep ? content->kinds[index].id : "");
    }
    for (int32_t index = 0; index < content->shop_count; index++) {
        const struct shop *shop = &content->shops[index];
        define_flag(verifier, "shops.json", shop->id);
        for (int32_t offer = 0; offer < shop->offer_count; offer++) {
            define_flag(verifier, "shops.json", shop->offers[offer].set);
        }
    }
    for (int32_t index = 0; index < content->event_count; index++) {
        for (int32_t step = 0; step < content->events[index].step_count; step++) {
            define_flag(verifier, "events.json", content->events[index].steps[step].set);
        }
    }
}

static void verify_goods(const struct verifier *verifier, const struct goods *goods)
{
    const struct kind *kind = find_kind(verifier->content, goods->item);
    expect(verifier, goods->item, kind != NULL && kind->role == ROLE_ITEM, "item");
}

static void verify_price(const struct verifier *verifier, const struct goods *price)
{
    const struct kind *kind = find_kind(verifier->content, price->item);
    verify_goods(verifier, price);
    if (kind != NULL && kind->role == ROLE_ITEM && !kind->keep) {
        fab_load_fault(verifier->loader, verifier->file, verifier->place.text,
                       "'%s' can never be paid, as it is not kept in the pack; keys are stats, "
                       "such as \"yellow_keys\": 1",
                       price->item);
    }
}

static void verify_condition(const struct verifier *verifier, const struct condition *condition)
{
    expect(verifier, condition->when, is_flag(verifier, condition->when), "flag");
    expect(verifier, condition->unless, is_flag(verifier, condition->unless), "flag");
}

static void verify_event(const struct verifier *verifier, const char *name)
{
    expect(verifier, name, find_event(verifier->content, name) != NULL, "event");
}

static void verify_speaker(const struct verifier *verifier, const char *name)
{
    expect(verifier, name, find_kind(verifier->content, name) != NULL, "speaker");
}

static void verify_steps(struct verifier *verifier, const struct event *event)
{
    verifier->file = "events.json";
    for (int32_t index = 0; index < event->step_count; index++) {
        const struct step *step = &event->steps[index];
        verifier->place = fab_where("%s.%d", event->id, index);
        verify_condition(verifier, &step->condition);
        verify_speaker(verifier, step->who);
        verify_goods(verifier, &step->give);
        expect(verifier, step->shop, find_shop(verifier->content, step->shop) != NULL, "shop");
        expect(verifier, step->game, find_game(verifier->content, step->game) != NULL, "game");
    }
}

static void verify_shop(struct verifier *verifier, const struct shop *shop)
{
    verifier->file = "shops.json";
    verifier->place = fab_where("%s.who", shop->id);
    verify_speaker(verifier, shop->who);
    for (int32_t index = 0; index < shop->offer_count; index++) {
        verifier->place = fab_where("%s.offers.%d", shop->id, index);
        verify_goods(verifier, &shop->offers[index].gives);
        verify_price(verifier, &shop->offers[index].price);
    }
}

static void verify_floor(struct verifier *verifier, const struct floor *floor)
{
    verifier->file = floor->file;
    verifier->place = (struct fab_where){""};
    verify_event(verifier, floor->event);
    for (int32_t index = 0; index < floor->thing_count; index++) {
        const struct thing *thing = &floor->things[index];
        verifier->place = fab_where("%d", thing->line);
        verify_event(verifier, thing->event != thing->kind->event ? thing->event : "");
        verify_condition(verifier, &thing->condition);
    }
}

void verify_names(struct fab_loader *loader, const struct content *content)
{
    struct verifier verifier = {loader, content, .file = "knight.json", .place = {"item"}};
    collect_flags(&verifier);
    verify_goods(&verifier, &content->knight);
    for (int32_t index = 0; index < content->kind_count; index++) {
        const struct kind *kind = &content->kinds[index];
        verifier.file = kind->file;
        verifier.place = fab_where("%s", kind->id);
        verify_event(&verifier, kind->event);
        verify_goods(&verifier, &kind->gives);
        verify_price(&verifier, &kind->needs);
    }
    for (int32_t index = 0; index < content->event_count; index++) {
        verify_steps(&verifier, &content->events[index]);
    }
    for (int32_t index = 0; index < content->shop_count; index++) {
        verify_shop(&verifier, &content->shops[index]);
    }
    for (int32_t index = 0; index < content->floor_count; index++) {
        verify_floor(&verifier, &content->floors[index]);
    }
}
