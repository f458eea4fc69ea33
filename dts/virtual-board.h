/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* Where the virtual board's fabric lies in the emulated machine, for both sides. */
#ifndef DTS_VIRTUAL_BOARD_H
#define DTS_VIRTUAL_BOARD_H

#define VIRTUAL_RAM_BASE	0x60000000
#define VIRTUAL_RAM_SIZE	0x40000000
#define VIRTUAL_REGISTERS_BASE	0x8fe00000
#define VIRTUAL_BLACK_FRAME	0x8fe10000
#define VIRTUAL_WINDOW_BASE	0x90000000
#define FABRIC_FIRST_SPI	52

#endif
