#include "input/events.h"

#include <stdio.h>

struct fab_mapper mapper;

void reset_mapper(void)
{
    static struct fab_bindings bindings;
    bindings = fab_default_bindings;
    mapper = (struct fab_mapper){.bindings = &bindings};
}

const char *events(void)
{
    static const char *const signals[] = {
        [FAB_EVENT_OVERLAY] = "overlay", [FAB_EVENT_REDRAW] = "redraw", [FAB_EVENT_QUIT] = "quit"};
    static char text[16 * FAB_EVENT_LIMIT];
    char *end = text;
    text[1] = '\0';
    for (struct fab_event event; fab_mapper_next(&mapper, &event);) {
        if (event.kind == FAB_EVENT_PRESS || event.kind == FAB_EVENT_RELEASE) {
            end += sprintf(end, " %c%s", event.kind == FAB_EVENT_PRESS ? '+' : '-',
                           fab_control_name(event.control));
        } else if (event.kind == FAB_EVENT_POINTER) {
            end += sprintf(end, " %d,%d", event.x, event.y);
        } else {
            end += sprintf(end, " %s", signals[event.kind]);
        }
    }
    return text + 1;
}
