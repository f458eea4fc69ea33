/* What Linux on the board shows of the fabric. */
#ifndef DEVICE_BOARD_H
#define DEVICE_BOARD_H

#include "model/core.h"

#include <fabricade/error.h>
#include <stdint.h>

enum { FAB_PAGE_BYTES = FAB_PAGE_WORDS * 4 };

/** Whether this machine is a board, real or virtual, with or without a bitstream. */
bool fab_on_board(void);
bool fab_on_virtual_board(void);

/** Whether the board booted with a bitstream, and so has the fabric's devices. */
bool fab_board_has_fabric(void);

/** The number N of the /dev/uioN that serves a block of the register map, or -1. The job cores
 *  have one each, and "system", "video" and "audio" have one for their registers alone. */
int fab_uio_number(const char *block);

/** Open the device of that number, or say why there is none and return -1. */
int fab_uio_open(const char *block, int number, struct fab_error *error);

/** The physical address and size of one of a device's maps; false if it has no such map. */
bool fab_uio_find_map(int number, int map, uint32_t *address, uint32_t *size);

/** Map a block's page of registers, from its open device or by its name alone, without taking its
 *  lock. Release it with munmap(). */
volatile uint32_t *fab_uio_map_page(int file, const char *block, struct fab_error *error);
volatile uint32_t *fab_uio_map_registers(const char *block, struct fab_error *error);

#endif
