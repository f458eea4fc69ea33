// SPDX-License-Identifier: GPL-2.0
/* Dumb buffers. They lie in the window, so that the draw engine fills what scan-out shows. */
#include <linux/genalloc.h>
#include <linux/io.h>
#include <linux/iosys-map.h>
#include <linux/mm.h>

#include <drm/drm_gem.h>

#include "drm_display.h"
#include "fabricade_drm.h"

struct fabricade_buffer {
	struct drm_gem_object gem;
	void *pixels;
	dma_addr_t address;
};

#define to_fabricade_buffer(object) container_of(object, struct fabricade_buffer, gem)

int fabricade_buffers_init(struct fabricade_display *display)
{
	struct device *dev = display->drm.dev;
	phys_addr_t start;
	void *region;
	int ret;

	ret = fabricade_window_base(dev, &display->window);
	if (ret)
		return ret;
	start = display->window + FAB_VIDEO_REGION_OFFSET;
	region = devm_memremap(dev, start, FAB_VIDEO_REGION_SIZE, MEMREMAP_WC);
	if (IS_ERR(region))
		return PTR_ERR(region);
	display->buffers = devm_gen_pool_create(dev, PAGE_SHIFT, NUMA_NO_NODE, NULL);
	if (IS_ERR(display->buffers))
		return PTR_ERR(display->buffers);
	return gen_pool_add_virt(display->buffers, (unsigned long)region, start,
				 FAB_VIDEO_REGION_SIZE, NUMA_NO_NODE);
}

u32 fabricade_buffer_offset(const struct drm_gem_object *gem)
{
	return to_fabricade_buffer(gem)->address - to_fabricade_display(gem->dev)->window;
}

static void fabricade_buffer_free(struct drm_gem_object *gem)
{
	struct fabricade_buffer *buffer = to_fabricade_buffer(gem);

	if (buffer->pixels)
		gen_pool_free(to_fabricade_display(gem->dev)->buffers,
			      (unsigned long)buffer->pixels, gem->size);
	drm_gem_object_release(gem);
	kfree(buffer);
}

static int fabricade_buffer_vmap(struct drm_gem_object *gem, struct iosys_map *map)
{
	iosys_map_set_vaddr(map, to_fabricade_buffer(gem)->pixels);
	return 0;
}

static int fabricade_buffer_mmap(struct drm_gem_object *gem, struct vm_area_struct *vma)
{
	/* The offset that chose the buffer is not one into it. */
	vma->vm_pgoff -= drm_vma_node_start(&gem->vma_node);
	vma->vm_page_prot = pgprot_writecombine(vm_get_page_prot(vma->vm_flags));
	return vm_iomap_memory(vma, to_fabricade_buffer(gem)->address, gem->size);
}

static const struct vm_operations_struct fabricade_buffer_vm_ops = {
	.open = drm_gem_vm_open,
	.close = drm_gem_vm_close,
};

static const struct drm_gem_object_funcs fabricade_buffer_funcs = {
	.free = fabricade_buffer_free,
	.vmap = fabricade_buffer_vmap,
	.mmap = fabricade_buffer_mmap,
	.vm_ops = &fabricade_buffer_vm_ops,
};

int fabricade_dumb_create(struct drm_file *file, struct drm_device *drm,
			  struct drm_mode_create_dumb *args)
{
	struct fabricade_buffer *buffer;
	int ret;

	/* The DRM core has checked that these do not overflow. */
	args->pitch = args->width * DIV_ROUND_UP(args->bpp, 8);
	args->size = PAGE_ALIGN(args->pitch * args->height);

	buffer = kzalloc(sizeof(*buffer), GFP_KERNEL);
	if (!buffer)
		return -ENOMEM;
	buffer->gem.funcs = &fabricade_buffer_funcs;
	drm_gem_private_object_init(drm, &buffer->gem, args->size);

	buffer->pixels = gen_pool_dma_zalloc(to_fabricade_display(drm)->buffers, args->size,
					     &buffer->address);
	ret = buffer->pixels ? drm_gem_handle_create(file, &buffer->gem, &args->handle) : -ENOMEM;
	drm_gem_object_put(&buffer->gem);
	return ret;
}

int fabricade_window_offset_ioctl(struct drm_device *drm, void *data, struct drm_file *file)
{
	struct drm_fabricade_window_offset *args = data;
	struct drm_gem_object *gem = drm_gem_object_lookup(file, args->handle);

	if (!gem)
		return -ENOENT;
	args->offset = fabricade_buffer_offset(gem);
	drm_gem_object_put(gem);
	return 0;
}
