/* SPDX-License-Identifier: GPL-2.0 */
#ifndef FABRICADE_DRM_DISPLAY_H
#define FABRICADE_DRM_DISPLAY_H

#include <drm/drm_connector.h>
#include <drm/drm_device.h>
#include <drm/drm_simple_kms_helper.h>

#include "fabricade.h"

struct fabricade_display {
	struct drm_device drm;
	struct drm_simple_display_pipe pipe;
	struct drm_connector connector;
	struct uio_info uio;
	void __iomem *regs;
	phys_addr_t window;
	struct gen_pool *buffers; /* scan-out's region of the window */

	/* Under drm.event_lock: the last flip that was asked for, and who waits for it. */
	u32 flip;
	struct drm_pending_vblank_event *event;
};

#define to_fabricade_display(device) container_of(device, struct fabricade_display, drm)

int fabricade_buffers_init(struct fabricade_display *display);
u32 fabricade_buffer_offset(const struct drm_gem_object *gem);
int fabricade_dumb_create(struct drm_file *file, struct drm_device *drm,
			  struct drm_mode_create_dumb *args);
int fabricade_window_offset_ioctl(struct drm_device *drm, void *data, struct drm_file *file);

#endif
