// SPDX-License-Identifier: GPL-2.0
/*
 * The job cores, which processes drive themselves. Map 0 is a core's registers, map 1 its region
 * of the window, and map 2 a region that it borrows. read() waits for its interrupt, and write()
 * makes the CPU's writes to the window visible to it.
 */
#include <linux/interrupt.h>
#include <linux/mm.h>
#include <linux/mod_devicetable.h>
#include <linux/property.h>

#include "fabricade.h"

struct fabricade_core {
	const char *name;
	struct fabricade_region regions[2];
};

/* The interrupt is a pulse, so there is nothing to acknowledge or mask. */
static irqreturn_t fabricade_uio_interrupt(int irq, struct uio_info *info)
{
	return IRQ_HANDLED;
}

static int fabricade_uio_drain(struct uio_info *info, s32 value)
{
	/* Unlike any barrier of user space, this also empties the L2 controller's write buffer. */
	mb();
	return 0;
}

/* The UIO core would map memory strongly ordered: slow, and a fault on unaligned access. */
static int fabricade_uio_mmap(struct uio_info *info, struct vm_area_struct *vma)
{
	const struct uio_mem *mem = &info->mem[vma->vm_pgoff];
	pgprot_t prot = vma->vm_page_prot;

	vma->vm_page_prot = mem == info->mem ? pgprot_noncached(prot) : pgprot_writecombine(prot);
	return remap_pfn_range(vma, vma->vm_start, PHYS_PFN(mem->addr),
			       vma->vm_end - vma->vm_start, vma->vm_page_prot);
}

static int fabricade_uio_add_jobs(struct platform_device *pdev, struct uio_info *info,
				  const struct fabricade_core *core)
{
	phys_addr_t window;
	int i, ret;

	ret = fabricade_window_base(&pdev->dev, &window);
	if (ret)
		return ret;
	for (i = 0; i < ARRAY_SIZE(core->regions); i++) {
		struct uio_mem *mem = &info->mem[1 + i];

		mem->name = i ? "borrowed" : "region";
		mem->memtype = UIO_MEM_PHYS;
		mem->addr = window + core->regions[i].offset;
		mem->size = core->regions[i].size;
	}

	info->irq = platform_get_irq(pdev, 0);
	if (info->irq < 0)
		return info->irq;
	info->handler = fabricade_uio_interrupt;
	info->irqcontrol = fabricade_uio_drain;
	info->mmap = fabricade_uio_mmap;
	return 0;
}

/* It touches no register: programs check the core's ID and map, and can say what is wrong. */
static int fabricade_uio_probe(struct platform_device *pdev)
{
	const struct fabricade_core *core = device_get_match_data(&pdev->dev);
	struct uio_info *info;
	int ret;

	info = devm_kzalloc(&pdev->dev, sizeof(*info), GFP_KERNEL);
	if (!info)
		return -ENOMEM;
	if (core->regions[0].size) {
		ret = fabricade_uio_add_jobs(pdev, info, core);
		if (ret)
			return ret;
	}
	return fabricade_register_uio(pdev, info, core->name);
}

static const struct fabricade_core system = { "fabricade-system" };
static const struct fabricade_core life = { "fabricade-life", { FABRICADE_REGION(LIFE) } };
static const struct fabricade_core qlearn = { "fabricade-qlearn", { FABRICADE_REGION(QLEARN) } };

/* The draw engine renders straight into scan-out's buffers. */
static const struct fabricade_core draw = {
	"fabricade-draw", { FABRICADE_REGION(DRAW), FABRICADE_REGION(VIDEO) }
};

static const struct of_device_id fabricade_uio_matches[] = {
	{ .compatible = "fabricade,system", .data = &system },
	{ .compatible = "fabricade,draw", .data = &draw },
	{ .compatible = "fabricade,life", .data = &life },
	{ .compatible = "fabricade,qlearn", .data = &qlearn },
	{ }
};

struct platform_driver fabricade_uio_driver = {
	.probe = fabricade_uio_probe,
	.driver = {
		.name = "fabricade-uio",
		.of_match_table = fabricade_uio_matches,
		.suppress_bind_attrs = true,
	},
};
