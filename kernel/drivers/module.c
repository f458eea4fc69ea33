// SPDX-License-Identifier: GPL-2.0
/* The drivers come as one module, since they are built from one register map. */
#include <linux/module.h>

#include "fabricade.h"

static struct platform_driver *const drivers[] = {
	&fabricade_uio_driver,
	&fabricade_drm_driver,
	&fabricade_alsa_driver,
};

static int __init fabricade_init(void)
{
	return platform_register_drivers(drivers, ARRAY_SIZE(drivers));
}
module_init(fabricade_init);

static void __exit fabricade_exit(void)
{
	platform_unregister_drivers(drivers, ARRAY_SIZE(drivers));
}
module_exit(fabricade_exit);

MODULE_DESCRIPTION("Fabricade's job cores, scan-out and audio");
MODULE_LICENSE("GPL");
