#include "input/mapper.h"

#include <fabricade/draw.h>
#include <fabricade/numbers.h>
#include <stdlib.h>

enum {
    /* Two thresholds, so that a stick at the edge does not chatter. */
    AXIS_PRESS = FAB_AXIS_FULL / 2,
    AXIS_RELEASE = FAB_AXIS_FULL * 3 / 8,
    STICK_DEAD_ZONE = FAB_AXIS_FULL / 4,
    STICK_TOP_SPEED = 9 * FAB_ONE, /* pixels a tick */
    POINTER_REST_TICKS = 5 * 60,
    FIRST_DIRECT_KEY = 0x8000,
};

static struct fab_event *event_at(struct fab_mapper *mapper, size_t index)
{
    return &mapper->events[(mapper->first_event + index) % FAB_EVENT_LIMIT];
}

/* A flood loses anything but releases, for which there is always room. */
static bool has_room(const struct fab_mapper *mapper)
{
    return mapper->event_count < FAB_EVENT_LIMIT - FAB_CONTROL_COUNT;
}

static void push(struct fab_mapper *mapper, struct fab_event event)
{
    if (event.kind == FAB_EVENT_RELEASE || has_room(mapper)) {
        *event_at(mapper, mapper->event_count++) = event;
    }
}

bool fab_mapper_next(struct fab_mapper *mapper, struct fab_event *event)
{
    if (mapper->event_count == 0) {
        return false;
    }
    *event = *event_at(mapper, 0);
    mapper->first_event = (mapper->first_event + 1) % FAB_EVENT_LIMIT;
    mapper->event_count--;
    return true;
}

void fab_mapper_signal(struct fab_mapper *mapper, enum fab_event_kind kind)
{
    push(mapper, (struct fab_event){.kind = kind});
}

static void set_control(struct fab_mapper *mapper, enum fab_control control, bool down)
{
    if (control != FAB_CONTROL_COUNT && ((mapper->held >> control) & 1U) != down &&
        (!down || has_room(mapper))) {
        mapper->held ^= UINT64_C(1) << control;
        push(mapper, (struct fab_event){.kind = down ? FAB_EVENT_PRESS : FAB_EVENT_RELEASE,
                                        .control = control});
    }
}

/* The key's place among the held ones, or their count. */
static size_t find_key(const struct fab_mapper *mapper, fab_source source, fab_key key)
{
    size_t place = 0;
    while (place < mapper->key_count &&
           (mapper->keys[place].source != source || mapper->keys[place].key != key)) {
        place++;
    }
    return place;
}

bool fab_mapper_is_down(const struct fab_mapper *mapper, fab_source source, fab_key key)
{
    return find_key(mapper, source, key) < mapper->key_count;
}

static void hold(struct fab_mapper *mapper, struct fab_held_key held)
{
    if (mapper->key_count < FAB_HELD_KEY_LIMIT) {
        mapper->keys[mapper->key_count++] = held;
        set_control(mapper, held.control, true);
    }
}

static void release_unless_held(struct fab_mapper *mapper, enum fab_control control)
{
    for (size_t i = 0; i < mapper->key_count; i++) {
        if (mapper->keys[i].control == control) {
            return;
        }
    }
    set_control(mapper, control, false);
}

static void let_go(struct fab_mapper *mapper, size_t place)
{
    const enum fab_control control = mapper->keys[place].control;
    mapper->keys[place] = mapper->keys[--mapper->key_count];
    release_unless_held(mapper, control);
}

static fab_key shift_by_select(struct fab_mapper *mapper, fab_source source, fab_key key)
{
    const size_t select = find_key(mapper, source, BTN_SELECT);
    if (select == mapper->key_count || (key != BTN_START && key != BTN_TL && key != BTN_TR)) {
        return key;
    }
    mapper->keys[select].tap_on_release = false;
    return key == BTN_START ? FAB_SELECT_AND_START
           : key == BTN_TL  ? FAB_SELECT_AND_L
                            : FAB_SELECT_AND_R;
}

/* Act on a key that the console keeps or waits for, or else give the control that it works. */
static enum fab_control interpret(struct fab_mapper *mapper, fab_key key)
{
    if (key == FAB_PANEL_KEY) {
        mapper->panel_toggled = !mapper->panel_toggled;
    } else if (key == FAB_OVERLAY_KEY) {
        fab_mapper_signal(mapper, FAB_EVENT_OVERLAY);
    } else if (!mapper->rebinding) {
        return fab_bound_control(mapper->bindings, key);
    } else if (fab_key_can_be_bound(key)) {
        if (key != KEY_ESC || mapper->rebound == FAB_PAUSE) {
            fab_rebind(mapper->bindings, mapper->rebound, key);
            mapper->bindings_changed = true;
        }
        mapper->rebinding = false;
        fab_mapper_signal(mapper, FAB_EVENT_REDRAW);
    }
    return FAB_CONTROL_COUNT;
}

void fab_mapper_key(struct fab_mapper *mapper, fab_source source, fab_key key, bool down)
{
    const size_t place = find_key(mapper, source, key);
    if (key == FAB_NO_KEY || down == (place < mapper->key_count)) {
        return;
    }
    if (down) {
        const bool shifts = key == BTN_SELECT;
        const enum fab_control control =
            shifts ? FAB_CONTROL_COUNT : interpret(mapper, shift_by_select(mapper, source, key));
        hold(mapper, (struct fab_held_key){source, key, control, shifts});
        return;
    }
    if (mapper->keys[place].tap_on_release) {
        mapper->keys[place].control = interpret(mapper, key);
        set_control(mapper, mapper->keys[place].control, true);
    }
    let_go(mapper, place);
}

void fab_mapper_tap(struct fab_mapper *mapper, fab_source source, fab_key key)
{
    fab_mapper_key(mapper, source, key, true);
    fab_mapper_key(mapper, source, key, false);
}

void fab_mapper_control(struct fab_mapper *mapper, fab_source source, enum fab_control control,
                        bool down)
{
    const fab_key key = (fab_key)(FIRST_DIRECT_KEY + control);
    const size_t place = find_key(mapper, source, key);
    if (down == (place < mapper->key_count)) {
        return;
    }
    if (!down) {
        let_go(mapper, place);
    } else if (mapper->rebinding && control >= FAB_KEY0 && control <= FAB_KEY3) {
        /* Someone who has only the board's keys needs a way out. */
        mapper->rebinding = false;
        fab_mapper_signal(mapper, FAB_EVENT_REDRAW);
    } else {
        hold(mapper, (struct fab_held_key){source, key, control, false});
    }
}

void fab_mapper_forget(struct fab_mapper *mapper, fab_source source)
{
    for (size_t place = mapper->key_count; place-- > 0;) {
        if (mapper->keys[place].source == source) {
            let_go(mapper, place);
        }
    }
    if (mapper->stick_source == source) {
        mapper->stick[0] = mapper->stick[1] = 0;
    }
}

static void lean(struct fab_mapper *mapper, fab_source source, fab_key key, int32_t value)
{
    if (value > AXIS_PRESS || value < AXIS_RELEASE) {
        fab_mapper_key(mapper, source, key, value > AXIS_PRESS);
    }
}

void fab_mapper_axis(struct fab_mapper *mapper, fab_source source, enum fab_axis axis,
                     int32_t value)
{
    switch (axis) {
    case FAB_AXIS_LEFT_X:
    case FAB_AXIS_LEFT_Y:
        lean(mapper, source, axis == FAB_AXIS_LEFT_X ? FAB_STICK_LEFT : FAB_STICK_UP, -value);
        lean(mapper, source, axis == FAB_AXIS_LEFT_X ? FAB_STICK_RIGHT : FAB_STICK_DOWN, value);
        break;
    case FAB_AXIS_RIGHT_X:
    case FAB_AXIS_RIGHT_Y:
        /* Another pad that lies on the table does not stop the one in use. */
        if (source == mapper->stick_source || abs(value) > STICK_DEAD_ZONE) {
            if (source != mapper->stick_source) {
                mapper->stick[0] = mapper->stick[1] = 0;
            }
            mapper->stick_source = source;
            mapper->stick[axis - FAB_AXIS_RIGHT_X] = value;
        }
        break;
    case FAB_AXIS_LEFT_TRIGGER:
    case FAB_AXIS_RIGHT_TRIGGER:
        lean(mapper, source, axis == FAB_AXIS_LEFT_TRIGGER ? BTN_TL2 : BTN_TR2, value);
        break;
    }
}

void fab_mapper_point(struct fab_mapper *mapper, int32_t x, int32_t y, bool drawn)
{
    x = fab_clamp(x, 0, FAB_SCREEN_WIDTH - 1);
    y = fab_clamp(y, 0, FAB_SCREEN_HEIGHT - 1);
    mapper->pointer_rest = 0;
    if (mapper->pointer_seen && x == mapper->pointer_x && y == mapper->pointer_y) {
        return;
    }
    mapper->pointer_x = x;
    mapper->pointer_y = y;
    mapper->pointer_seen = true;
    mapper->pointer_drawn = drawn;
    /* A mouse may report a thousand times a second. Only where it is at a click matters. */
    if (mapper->event_count > 0 &&
        event_at(mapper, mapper->event_count - 1)->kind == FAB_EVENT_POINTER) {
        mapper->event_count--;
    }
    push(mapper, (struct fab_event){.kind = FAB_EVENT_POINTER, .x = x, .y = y});
}

void fab_mapper_move(struct fab_mapper *mapper, int32_t dx, int32_t dy)
{
    const int32_t x = mapper->pointer_seen ? mapper->pointer_x : FAB_SCREEN_WIDTH / 2;
    const int32_t y = mapper->pointer_seen ? mapper->pointer_y : FAB_SCREEN_HEIGHT / 2;
    fab_mapper_point(mapper, x + fab_clamp(dx, -FAB_SCREEN_WIDTH, FAB_SCREEN_WIDTH),
                     y + fab_clamp(dy, -FAB_SCREEN_HEIGHT, FAB_SCREEN_HEIGHT), true);
}

/* Speed grows as the square of the lean, so that a light touch can pick one tile. */
static int32_t stick_step(int32_t value, int32_t *remainder)
{
    const int32_t share =
        fab_max(abs(value) - STICK_DEAD_ZONE, 0) * FAB_ONE / (FAB_AXIS_FULL - STICK_DEAD_ZONE);
    const int32_t speed = share * share * STICK_TOP_SPEED / (FAB_ONE * FAB_ONE);
    *remainder += value < 0 ? -speed : speed;
    const int32_t step = *remainder / FAB_ONE;
    *remainder %= FAB_ONE;
    return step;
}

void fab_mapper_tick(struct fab_mapper *mapper)
{
    const int32_t dx = stick_step(mapper->stick[0], &mapper->stick_remainder[0]);
    const int32_t dy = stick_step(mapper->stick[1], &mapper->stick_remainder[1]);
    const uint64_t clicks = UINT64_C(1) << FAB_CLICK | UINT64_C(1) << FAB_ALTCLICK;
    if (dx != 0 || dy != 0) {
        fab_mapper_move(mapper, dx, dy);
    } else if ((mapper->held & clicks) != 0) {
        mapper->pointer_rest = 0;
    } else if (mapper->pointer_drawn && ++mapper->pointer_rest >= POINTER_REST_TICKS) {
        mapper->pointer_drawn = false;
    }
}
