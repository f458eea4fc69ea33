// SPDX-License-Identifier: GPL-2.0
/* Finding a block's registers and memory. */
#include <linux/io.h>
#include <linux/of.h>
#include <linux/of_reserved_mem.h>

#include "fabricade.h"

/* The physical address of the window that the device's memory-region names. */
int fabricade_window_base(struct device *dev, phys_addr_t *base)
{
	struct device_node *node = of_parse_phandle(dev->of_node, "memory-region", 0);
	struct reserved_mem *window = node ? of_reserved_mem_lookup(node) : NULL;

	of_node_put(node);
	if (!window || window->size != FAB_WINDOW_SIZE)
		return dev_err_probe(dev, -EINVAL, "memory-region is not a %d MiB window\n",
				     FAB_WINDOW_SIZE >> 20);
	*base = window->base;
	return 0;
}

/* The registers of a block that the kernel drives, if it is the block that we were built for. */
void __iomem *fabricade_map_registers(struct platform_device *pdev, u32 id)
{
	void __iomem *regs = devm_platform_ioremap_resource(pdev, 0);
	u32 hash;

	if (IS_ERR(regs))
		return regs;
	if (readl(regs + FAB_JOB_ID) != id) {
		dev_err(&pdev->dev, "the bitstream lacks this block\n");
		return IOMEM_ERR_PTR(-ENODEV);
	}
	hash = readl(regs + FAB_JOB_MAP_HASH);
	if (hash != FAB_MAP_HASH) {
		dev_err(&pdev->dev, "the bitstream has register map %08x, not %08x\n",
			hash, FAB_MAP_HASH);
		return IOMEM_ERR_PTR(-ENODEV);
	}
	return regs;
}

/* Show a block as /dev/uioN, with its registers as map 0 beside whatever info already holds. */
int fabricade_register_uio(struct platform_device *pdev, struct uio_info *info, const char *name)
{
	struct resource *page = platform_get_resource(pdev, IORESOURCE_MEM, 0);

	if (!page)
		return -EINVAL;
	info->name = name;
	info->version = "1";
	info->mem[0].name = "registers";
	info->mem[0].memtype = UIO_MEM_PHYS;
	info->mem[0].addr = page->start;
	info->mem[0].size = resource_size(page);
	return devm_uio_register_device(&pdev->dev, info);
}
