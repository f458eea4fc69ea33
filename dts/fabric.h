/* SPDX-License-Identifier: GPL-2.0 OR MIT */
/* The register map's numbers in the device tree's terms. */
#ifndef DTS_FABRIC_H
#define DTS_FABRIC_H

#include <dt-bindings/interrupt-controller/arm-gic.h>

#include "registers.h"

#define FABRIC_REGISTERS_SIZE 0x10000
#define FABRIC_PAGE(BLOCK) <(FAB_##BLOCK##_PAGE * 0x1000) 0x1000>
#define FABRIC_INTERRUPT(BLOCK, type) <GIC_SPI (FABRIC_FIRST_SPI + FAB_##BLOCK##_PAGE) type>

/* Programs find the panel's lines by these names. */
#define INPUT_LINES 14
#define INPUT_LINE_NAMES "KEY0", "KEY1", "KEY2", "KEY3", \
	"SW0", "SW1", "SW2", "SW3", "SW4", "SW5", "SW6", "SW7", "SW8", "SW9"

#define LED_LINES 8
#define LED_LINE_NAMES "LEDR0", "LEDR1", "LEDR2", "LEDR3", "LEDR4", "LEDR5", "LEDR6", "LEDR7"

#define DIGIT_LINES 24
#define DIGIT_LINE_NAMES \
	"HEX0_0", "HEX0_1", "HEX0_2", "HEX0_3", "HEX1_0", "HEX1_1", "HEX1_2", "HEX1_3", \
	"HEX2_0", "HEX2_1", "HEX2_2", "HEX2_3", "HEX3_0", "HEX3_1", "HEX3_2", "HEX3_3", \
	"HEX4_0", "HEX4_1", "HEX4_2", "HEX4_3", "HEX5_0", "HEX5_1", "HEX5_2", "HEX5_3"

#endif
