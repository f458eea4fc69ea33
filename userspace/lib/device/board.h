/* What Linux on the board shows of the fabric. */
#ifndef DEVICE_BOARD_H
#define DEVICE_BOARD_H

#include <fabricade/error.h>
#include <stdint.h>

/** Whether the board booted with a bitstream, and so has the fabric's devices. */
bool fab_board_has_fabric(void);

/** The number N of the /dev/uioN that serves a block of the register map, or -1. The job cores
 *  have one each, and "system", "video" and "audio" have one for their registers alone. */
int fab_uio_number(const char *block);

/** Map such a block's page of registers, without taking its lock. Release it with munmap(). */
volatile uint32_t *fab_uio_map_registers(const char *block, struct fab_error *error);

#endif
