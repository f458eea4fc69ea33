/* SPDX-License-Identifier: GPL-2.0 */
/* What the drivers of the fabric's blocks share. */
#ifndef FABRICADE_H
#define FABRICADE_H

#include <linux/platform_device.h>
#include <linux/uio_driver.h>

#include "registers.h"

/* A part of the fabric's memory window. */
struct fabricade_region {
	u32 offset;
	u32 size;
};

#define FABRICADE_REGION(BLOCK) { FAB_##BLOCK##_REGION_OFFSET, FAB_##BLOCK##_REGION_SIZE }

extern struct platform_driver fabricade_uio_driver;
extern struct platform_driver fabricade_drm_driver;
extern struct platform_driver fabricade_alsa_driver;

int fabricade_window_base(struct device *dev, phys_addr_t *base);
void __iomem *fabricade_map_registers(struct platform_device *pdev, u32 id);
int fabricade_register_uio(struct platform_device *pdev, struct uio_info *info, const char *name);

#endif
