/* What a back end gives the device layer for one open core. */
#ifndef DEVICE_PORT_H
#define DEVICE_PORT_H

#include "model/core.h"

#include <fabricade/backend.h>
#include <fabricade/error.h>

/** A back end puts this first in its own struct. */
struct fab_port {
    uint8_t *window;
    uint32_t (*read)(struct fab_port *port, uint32_t offset);
    void (*write)(struct fab_port *port, uint32_t offset, uint32_t value);
    /** Make every earlier write to memory visible to the core, then write a register. */
    void (*ring)(struct fab_port *port, uint32_t offset, uint32_t value);
    /** Wait until a register holds `value`; false if `clock_limit` clocks pass first. */
    bool (*await)(struct fab_port *port, uint32_t offset, uint32_t value, uint64_t clock_limit);
    void (*close)(struct fab_port *port);
};

/** A core as it is, on a back end other than the default: nothing is checked or reset. */
struct fab_port *fab_port_open(const struct fab_core *core, enum fab_backend backend,
                               struct fab_error *error);

/** The window that the model and the simulated RTL share in this process, or NULL. */
uint8_t *fab_simulated_window(struct fab_error *error);

struct fab_port *fab_model_port_open(const struct fab_core *core, uint8_t *window,
                                     struct fab_error *error);

/** The entry point of the rtl plug-in. */
struct fab_port *fab_rtl_port_open(const struct fab_core *core, uint8_t *window,
                                   struct fab_error *error);

struct fab_port *fab_uio_port_open(const struct fab_core *core, struct fab_error *error);

#endif
