/* The uio back end: a core of the board's fabric. */
#include "device/port.h"

bool fab_on_board(void)
{
    return false;
}

struct fab_port *fab_uio_port_open(const struct fab_core *core, struct fab_error *error)
{
    fab_fail(error, "no UIO device serves the %s core", core->name);
    return NULL;
}
