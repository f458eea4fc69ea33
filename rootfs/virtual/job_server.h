/* Serves a job core to the guest. The guest's page is plain RAM, so a thread watches it, and
 * passes each job and reset on to the model or the simulated RTL. */
#ifndef VIRTUAL_JOB_SERVER_H
#define VIRTUAL_JOB_SERVER_H

#include "device/port.h"

/** The port's registers are in the guest's page on return. */
bool job_server_start(const struct fab_core *core, uint32_t page, struct fab_port *port,
                      struct fab_error *error);

#endif
