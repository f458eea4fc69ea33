/* The emulated machine, as its fabric sees it: shared RAM, and QEMU's qtest socket. Any thread
 * may call. The process ends when the machine does. */
#ifndef VIRTUAL_MACHINE_H
#define VIRTUAL_MACHINE_H

#include <fabricade/error.h>
#include <stdint.h>

/** `gic` is the QOM path of the device that takes interrupts. */
bool machine_connect(const char *ram_file, const char *qtest_socket, const char *gic,
                     struct fab_error *error);

uint8_t *machine_window(void);
volatile uint32_t *machine_registers(uint32_t page);

/** Pulse the interrupt of the block with this page. */
void machine_interrupt(uint32_t page);

/** Make QEMU's own display show the 640x480 frame at a physical address. */
void machine_show(uint32_t address);

#endif
