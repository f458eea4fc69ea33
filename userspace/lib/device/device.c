#include "device/device.h"

#include "base/paths.h"
#include "device/board.h"
#include "device/port.h"
#include "registers.h"

#include <stdlib.h>

/* Draining the longest bursts takes microseconds. */
enum { RESET_CLOCK_LIMIT = 1000000 };

struct fab_device {
    const struct fab_core *core;
    struct fab_port *port;
    enum fab_backend backend;
    uint32_t sequence;
};

struct fab_port *fab_port_open(const struct fab_core *core, enum fab_backend backend,
                               struct fab_error *error)
{
    if (backend == FAB_BACKEND_UIO) {
        return fab_uio_port_open(core, error);
    }
    uint8_t *window = fab_simulated_window(error);
    if (window == NULL) {
        return NULL;
    }
    if (backend == FAB_BACKEND_MODEL) {
        return fab_model_port_open(core, window, error);
    }
    const char *build = getenv("FABRICADE_RTL");
    const struct fab_path plugin = build != NULL ? fab_path("rtl-%s", build) : fab_path("rtl");
    __typeof__(fab_rtl_port_open) *open_rtl =
        fab_plugin_symbol(plugin.text, "fab_rtl_port_open", error);
    return open_rtl != NULL ? open_rtl(core, window, error) : NULL;
}

static bool reset(struct fab_device *device, struct fab_error *error)
{
    struct fab_port *port = device->port;
    const uint32_t request = port->read(port, FAB_JOB_RESET) + 1;
    port->ring(port, FAB_JOB_RESET, request);
    if (!port->await(port, FAB_JOB_RESET_DONE, request, RESET_CLOCK_LIMIT)) {
        return fab_fail(error, "the %s core does not come out of reset; turn the board off and on",
                        device->core->name);
    }
    device->sequence = port->read(port, FAB_JOB_START);
    return true;
}

static bool identify(struct fab_device *device, struct fab_error *error)
{
    const char *name = device->core->name;
    if (fab_device_read(device, FAB_JOB_ID) != device->core->id) {
        return fab_fail(error, "this fabric has no %s core; `make bitstream` builds one with all",
                        name);
    }
    const uint32_t hash = fab_device_read(device, FAB_JOB_MAP_HASH);
    if (hash != FAB_MAP_HASH) {
        return fab_fail(error,
                        "the %s core has register map %08x, but this program was built for %08x; "
                        "build both from one version (%s)",
                        name, hash, FAB_MAP_HASH,
                        device->backend == FAB_BACKEND_UIO ? "`make bitstream` and `make image`"
                                                           : "`make`");
    }
    return true;
}

static struct fab_device *open_on(const struct fab_core *core, enum fab_backend backend,
                                  struct fab_error *error)
{
    struct fab_device *device = calloc(1, sizeof *device);
    if (device == NULL) {
        fab_fail_errno(error, "the %s core", core->name);
        return NULL;
    }
    *device = (struct fab_device){core, fab_port_open(core, backend, error), backend, 0};
    if (device->port == NULL || !identify(device, error) || !reset(device, error)) {
        fab_device_close(device);
        return NULL;
    }
    return device;
}

struct fab_device *fab_device_open(const struct fab_core *core, enum fab_backend backend,
                                   struct fab_error *error)
{
    if (backend != FAB_BACKEND_DEFAULT) {
        return open_on(core, backend, error);
    }
    if (fab_on_board()) {
        struct fab_device *device = open_on(core, FAB_BACKEND_UIO, error);
        if (device != NULL) {
            return device;
        }
        fab_notice("%s; using its model", error->message);
    }
    return open_on(core, FAB_BACKEND_MODEL, error);
}

void fab_device_close(struct fab_device *device)
{
    if (device != NULL && device->port != NULL) {
        device->port->close(device->port);
    }
    free(device);
}

enum fab_backend fab_device_backend(const struct fab_device *device)
{
    return device->backend;
}

uint8_t *fab_device_window(const struct fab_device *device)
{
    return device->port->window;
}

uint32_t fab_device_read(struct fab_device *device, uint32_t offset)
{
    return device->port->read(device->port, offset);
}

void fab_device_write(struct fab_device *device, uint32_t offset, uint32_t value)
{
    device->port->write(device->port, offset, value);
}

void fab_device_start(struct fab_device *device)
{
    device->port->ring(device->port, FAB_JOB_START, ++device->sequence);
}

bool fab_device_wait(struct fab_device *device, uint64_t clock_limit, struct fab_error *error)
{
    const char *name = device->core->name;
    if (!device->port->await(device->port, FAB_JOB_DONE, device->sequence, clock_limit)) {
        return reset(device, error) &&
               fab_fail(error, "the %s core did not finish its job in time, and was reset", name);
    }
    const uint32_t status = fab_device_read(device, FAB_JOB_STATUS);
    return status == 0 ||
           fab_fail(error, "the %s core refused its job, with status %u", name, status);
}

uint64_t fab_device_clocks(struct fab_device *device)
{
    return (uint64_t)fab_device_read(device, FAB_JOB_CLOCKS_HIGH) << 32 |
           fab_device_read(device, FAB_JOB_CLOCKS_LOW);
}
