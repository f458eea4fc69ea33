/* SPDX-License-Identifier: GPL-2.0 WITH Linux-syscall-note OR MIT */
/* What the fabricade DRM driver adds to the common ioctls. */
#ifndef FABRICADE_DRM_H
#define FABRICADE_DRM_H

#include <drm.h>

/* The driver's name, as drmGetVersion() gives it. */
#define FABRICADE_DRM_NAME "fabricade"

/* Where a dumb buffer lies in the fabric's window, so that the draw engine can fill it. */
struct drm_fabricade_window_offset {
	__u32 handle; /* in */
	__u32 offset; /* out */
};

#define DRM_FABRICADE_WINDOW_OFFSET 0x00
#define DRM_IOCTL_FABRICADE_WINDOW_OFFSET                        \
	DRM_IOWR(DRM_COMMAND_BASE + DRM_FABRICADE_WINDOW_OFFSET, \
		 struct drm_fabricade_window_offset)

#endif
