#include <fabricade/input.h>

#include <strings.h>

static const char *const names[FAB_CONTROL_COUNT] = {
    "up",    "down",   "left",  "right",  "a",     "b",        "x",       "y",
    "l",     "r",      "start", "select", "slot1", "slot2",    "slot3",   "slot4",
    "slot5", "slot6",  "slot7", "slot8",  "click", "altclick", "wheelup", "wheeldown",
    "pause", "rewind", "key0",  "key1",   "key2",  "key3",     "sw0",     "sw1",
    "sw2",   "sw3",    "sw4",   "sw5",    "sw6",   "sw7",      "sw8",     "sw9",
};

const char *fab_control_name(enum fab_control control)
{
    return names[control];
}

bool fab_control_find(const char *name, enum fab_control *control)
{
    for (*control = 0; *control < FAB_CONTROL_COUNT; (*control)++) {
        if (strcasecmp(name, names[*control]) == 0) {
            return true;
        }
    }
    return false;
}

struct fab_input fab_with_aliases(const struct fab_input *input, const struct fab_alias *aliases,
                                  size_t count)
{
    struct fab_input result = *input;
    for (const struct fab_alias *alias = aliases; alias < aliases + count; alias++) {
        result.held |= (input->held >> alias->control & 1U) << alias->meaning;
        result.pressed |= (input->pressed >> alias->control & 1U) << alias->meaning;
        result.released |= (input->released >> alias->control & 1U) << alias->meaning;
    }
    return result;
}
