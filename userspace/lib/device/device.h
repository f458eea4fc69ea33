/* One core of the fabric: its registers, its region of the memory window and its interrupt.
 * The three back ends differ only below this interface. */
#ifndef DEVICE_DEVICE_H
#define DEVICE_DEVICE_H

#include "model/core.h"

#include <fabricade/backend.h>
#include <fabricade/error.h>

struct fab_device;

/** Take a core for this process, reset it, and check that it has this program's register map. */
struct fab_device *fab_device_open(const struct fab_core *core, enum fab_backend backend,
                                   struct fab_error *error);

/** Let go of the core; NULL is allowed. */
void fab_device_close(struct fab_device *device);

/** The back end that serves the core: never FAB_BACKEND_DEFAULT. */
enum fab_backend fab_device_backend(const struct fab_device *device);

/** The address of offset 0 of the window. Only the core's own region is sure to be mapped, but
 *  cores of one fabric share this address. On the board, reading through it is slow. */
uint8_t *fab_device_window(const struct fab_device *device);

/** Registers, by their byte offset in the core's page. */
uint32_t fab_device_read(struct fab_device *device, uint32_t offset);
void fab_device_write(struct fab_device *device, uint32_t offset, uint32_t value);

/** Start the job that the registers describe. Leave them and its memory alone until it ends. */
void fab_device_start(struct fab_device *device);

/** Wait for the job's end. It fails if the core reports an error, or if it takes more than
 *  `clock_limit` fabric clocks, in which case the core is reset. */
bool fab_device_wait(struct fab_device *device, uint64_t clock_limit, struct fab_error *error);

/** The clocks that the last job took; 0 on the model. */
uint64_t fab_device_clocks(struct fab_device *device);

#endif
