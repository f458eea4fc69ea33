#include "world.h"

#include <fabricade/numbers.h>
#include <stdlib.h>
#include <string.h>

static int32_t find_gone(const struct visit *visit, int32_t id)
{
    int32_t index = visit != NULL ? visit->gone_count - 1 : NOWHERE;
    while (index >= 0 && visit->gone[index] != id) {
        index--;
    }
    return index;
}

/* Work out the floor and its things again, after the state has changed. */
static void world_refresh(struct world *world)
{
    const struct floor *floor = find_floor(world->content, world->player->floor);
    world->floor = floor = floor != NULL ? floor : world->content->first_floor;
    const struct visit *visit = visit_of(world, floor->id);
    memset(world->at, 0, sizeof world->at);
    for (int32_t index = 0; index < floor->thing_count; index++) {
        const struct thing *thing = &floor->things[index];
        if (thing->kind->role != ROLE_START && !floor->walls[thing->cell] &&
            find_gone(visit, thing->id) == NOWHERE && condition_holds(world, &thing->condition)) {
            world->at[thing->cell] = thing;
        }
    }
}

struct world world_open(struct state *state, const struct content *content,
                        const struct tuning *tuning, struct journal *journal)
{
    struct world world = {state, &state->player, content, tuning, .journal = journal};
    world_refresh(&world);
    return world;
}

int32_t tally_of(const struct tallies *tallies, const char *name)
{
    for (int32_t index = 0; index < tallies->length; index++) {
        if (strcmp(tallies->entries[index].name, name) == 0) {
            return tallies->entries[index].count;
        }
    }
    return 0;
}

static bool is_set(const struct world *world, const char *name)
{
    return tally_of(&world->state->flags, name) > 0 || tally_of(&world->player->items, name) > 0;
}

bool condition_holds(const struct world *world, const struct condition *condition)
{
    return (condition->when[0] == '\0' || is_set(world, condition->when)) &&
           (condition->unless[0] == '\0' || !is_set(world, condition->unless));
}

bool can_pay(const struct world *world, const struct goods *price)
{
    for (enum stat_id stat = 0; stat < STAT_COUNT; stat++) {
        if (world->player->stats[stat] - price->stats[stat] < (stat == STAT_HEALTH)) {
            return false;
        }
    }
    return price->item[0] == '\0' || tally_of(&world->player->items, price->item) > 0;
}

struct visit *visit_of(const struct world *world, const char *floor)
{
    for (int32_t index = 0; index < world->state->visit_count; index++) {
        if (strcmp(world->state->visits[index].floor, floor) == 0) {
            return &world->state->visits[index];
        }
    }
    return NULL;
}

static bool is_carried(const struct world *world, const struct kind *kind)
{
    return kind->keep && tally_of(&world->player->items, kind->id) > 0;
}

const struct kind *item_for(const struct world *world, enum use use)
{
    for (int32_t index = 0; index < world->content->kind_count; index++) {
        const struct kind *kind = &world->content->kinds[index];
        if (kind->use == use && is_carried(world, kind)) {
            return kind;
        }
    }
    return NULL;
}

int32_t list_pack(const struct world *world, bool skills, const struct kind **kinds, int32_t most)
{
    int32_t count = 0;
    for (int32_t index = 0; index < world->content->kind_count && count < most; index++) {
        const struct kind *kind = &world->content->kinds[index];
        if ((kind->skill.cost > 0) == skills && is_carried(world, kind)) {
            kinds[count++] = kind;
        }
    }
    return count;
}

int32_t list_visited(const struct world *world, const struct floor *floors[MAX_FLOORS])
{
    int32_t count = 0;
    for (int32_t index = 0; index < world->content->floor_count; index++) {
        if (visit_of(world, world->content->floors[index].id) != NULL) {
            floors[count++] = &world->content->floors[index];
        }
    }
    return count;
}

int32_t list_monsters(const struct world *world, const struct kind *kinds[CELLS])
{
    int32_t count = 0;
    for (int32_t index = 0; index < world->content->kind_count; index++) {
        const struct kind *kind = &world->content->kinds[index];
        for (int32_t cell = 0; cell < CELLS && kind->role == ROLE_MONSTER; cell++) {
            if (world->at[cell] != NULL && world->at[cell]->kind == kind) {
                kinds[count++] = kind;
                break;
            }
        }
    }
    return count;
}

/* What comes before the first deed, such as the opening's gifts, cannot be undone. */
static void note(struct world *world, enum record_type type, const char *name, int32_t number,
                 uint32_t detail)
{
    if (world->journal->size > 0 || type == RECORD_MARK) {
        struct record record = {.type = type, .number = number, .detail = (uint8_t)detail};
        copy_name(record.name, name);
        journal_push(world->journal, &record);
    }
}

/* Plain walking changes nothing, so it leaves no deed behind. */
static void drop_empty_deed(struct journal *journal)
{
    struct record mark;
    if (journal_ends_in_mark(journal)) {
        journal_pop(journal, &mark);
    }
}

void begin_deed(struct world *world)
{
    drop_empty_deed(world->journal);
    note(world, RECORD_MARK, world->player->floor, knight_cell(world), world->player->facing);
}

static void remove_element(void *elements, size_t size, int32_t *count, ptrdiff_t index)
{
    char *element = (char *)elements + (size_t)index * size;
    const size_t rest = (size_t)(--*count - index) * size;
    memmove(element, element + size, rest);
    memset(element + rest, 0, size);
}

/* Entries stay in order of name, so that undoing gives back the very same state. */
static void set_tally(struct tallies *tallies, const char *name, int32_t count)
{
    for (int32_t index = tallies->length - 1; index >= 0; index--) {
        if (strcmp(tallies->entries[index].name, name) == 0) {
            remove_element(tallies->entries, sizeof(struct tally), &tallies->length, index);
        }
    }
    if (count > 0 && tallies->length < MAX_TALLIES) {
        int32_t index = tallies->length++;
        for (; index > 0 && strcmp(tallies->entries[index - 1].name, name) > 0; index--) {
            tallies->entries[index] = tallies->entries[index - 1];
        }
        copy_name(tallies->entries[index].name, name);
        tallies->entries[index].count = count;
    }
}

static void revert(struct world *world, const struct record *record)
{
    struct state *state = world->state;
    struct visit *visit = visit_of(world, record->name);
    const int32_t gone = find_gone(visit, record->number);
    if (record->type == RECORD_STAT) {
        state->player.stats[record->detail] = record->number;
    } else if (record->type == RECORD_ITEM) {
        set_tally(&state->player.items, record->name, record->number);
    } else if (record->type == RECORD_FLAG) {
        set_tally(&state->flags, record->name, record->number);
    } else if (record->type == RECORD_GONE && gone != NOWHERE) {
        remove_element(visit->gone, sizeof visit->gone[0], &visit->gone_count, gone);
    } else if (record->type == RECORD_VISIT && visit != NULL) {
        remove_element(state->visits, sizeof *visit, &state->visit_count, visit - state->visits);
    }
}

bool undo_deed(struct world *world)
{
    drop_empty_deed(world->journal);
    if (world->journal->size == 0) {
        return false;
    }
    struct record record;
    while (journal_pop(world->journal, &record) && record.type != RECORD_MARK) {
        revert(world, &record);
    }
    const struct floor *floor = find_floor(world->content, record.name);
    if (record.type == RECORD_MARK && floor != NULL) {
        place_knight(world, floor, record.number);
        world->player->facing = record.detail;
    } else {
        place_knight(world, world->floor, knight_cell(world));
    }
    return true;
}

void add_stat(struct world *world, enum stat_id stat, int64_t amount)
{
    int32_t *value = &world->player->stats[stat];
    const int64_t sum = *value + amount;
    const int32_t result = sum < 0 ? 0 : sum > stat_limits[stat] ? stat_limits[stat] : (int32_t)sum;
    if (result != *value) {
        note(world, RECORD_STAT, "", *value, stat);
        *value = result;
    }
}

static void add_tally(struct world *world, enum record_type type, const char *name, int32_t amount)
{
    struct tallies *tallies = type == RECORD_ITEM ? &world->player->items : &world->state->flags;
    const int32_t count = tally_of(tallies, name);
    note(world, type, name, count, 0);
    set_tally(tallies, name, fab_min(count + amount, MAX_STAT));
    world_refresh(world);
}

void add_flag(struct world *world, const char *name)
{
    if (name[0] != '\0') {
        add_tally(world, RECORD_FLAG, name, 1);
    }
}

static void add_stats(struct world *world, const struct goods *goods, int32_t sign)
{
    for (enum stat_id stat = 0; stat < STAT_COUNT; stat++) {
        add_stat(world, stat, (int64_t)sign * goods->stats[stat]);
    }
}

void give_item(struct world *world, const struct kind *item)
{
    add_stats(world, &item->gives, 1);
    const struct kind *extra = find_kind(world->content, item->gives.item);
    if (extra != NULL && extra->keep) {
        add_tally(world, RECORD_ITEM, extra->id, 1);
    }
    if (item->keep) {
        add_tally(world, RECORD_ITEM, item->id, 1);
    }
}

void give(struct world *world, const struct goods *goods)
{
    add_stats(world, goods, 1);
    const struct kind *item = find_kind(world->content, goods->item);
    if (item != NULL) {
        give_item(world, item);
    }
}

void pay(struct world *world, const struct goods *price)
{
    add_stats(world, price, -1);
    if (price->item[0] != '\0') {
        add_tally(world, RECORD_ITEM, price->item, -1);
    }
}

/* The floor's visit. A full list gives up one whose floor was deleted, or else its last. */
static struct visit *open_visit(struct world *world)
{
    struct state *state = world->state;
    struct visit *visit = visit_of(world, world->floor->id);
    if (visit == NULL) {
        visit = &state->visits[state->visit_count < MAX_VISITS ? state->visit_count++ : 0];
        while (visit < &state->visits[state->visit_count - 1] &&
               find_floor(world->content, visit->floor) != NULL) {
            visit++;
        }
        *visit = (struct visit){.landing = knight_cell(world)};
        copy_name(visit->floor, world->floor->id);
    }
    return visit;
}

void remove_thing(struct world *world, const struct thing *thing)
{
    struct visit *visit = open_visit(world);
    int32_t index = visit->gone_count < CELLS ? visit->gone_count++ : 0;
    while (index < visit->gone_count - 1 && find_thing(world->floor, visit->gone[index]) != NULL) {
        index++; /* likewise, to the id of a thing that was deleted */
    }
    visit->gone[index] = (uint16_t)thing->id;
    note(world, RECORD_GONE, world->floor->id, thing->id, 0);
    world->at[thing->cell] = NULL;
}

bool can_stand_on(const struct world *world, int32_t cell)
{
    const enum role role = world->at[cell] != NULL ? world->at[cell]->kind->role : ROLE_START;
    return !world->floor->walls[cell] &&
           (role == ROLE_START || role == ROLE_STAIRS || role == ROLE_HAZARD ||
            role == ROLE_TRIGGER || role == ROLE_ITEM);
}

static int32_t nearest_free_cell(const struct world *world, int32_t wanted)
{
    int32_t nearest = wanted, least = INT32_MAX;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        const int32_t distance =
            abs(cell % SIDE - wanted % SIDE) + abs(cell / SIDE - wanted / SIDE);
        if (distance < least && can_stand_on(world, cell)) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

bool place_knight(struct world *world, const struct floor *floor, int32_t cell)
{
    copy_name(world->player->floor, floor->id);
    world_refresh(world);
    cell = nearest_free_cell(world, cell);
    world->player->x = cell % SIDE;
    world->player->y = cell / SIDE;
    const bool first = visit_of(world, floor->id) == NULL;
    if (first) {
        open_visit(world);
        note(world, RECORD_VISIT, floor->id, 0, 0);
    }
    return first;
}
