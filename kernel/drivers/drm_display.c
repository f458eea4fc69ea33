// SPDX-License-Identifier: GPL-2.0
/* Scan-out as a KMS device: one plane in one mode, with real vertical blanks and page flips. */
#include <linux/interrupt.h>
#include <linux/io.h>
#include <linux/mod_devicetable.h>
#include <linux/module.h>

#include <drm/drm_atomic.h>
#include <drm/drm_atomic_helper.h>
#include <drm/drm_drv.h>
#include <drm/drm_fb_helper.h>
#include <drm/drm_fourcc.h>
#include <drm/drm_framebuffer.h>
#include <drm/drm_gem.h>
#include <drm/drm_gem_framebuffer_helper.h>
#include <drm/drm_ioctl.h>
#include <drm/drm_prime.h>
#include <drm/drm_probe_helper.h>
#include <drm/drm_vblank.h>

#include "drm_display.h"
#include "fabricade_drm.h"

#define WIDTH		640
#define HEIGHT		480
#define PITCH		(WIDTH * 4)
#define BUFFER_ALIGN	256

static const struct drm_display_mode fabricade_mode = {
	DRM_MODE("640x480", DRM_MODE_TYPE_DRIVER, 25175, WIDTH, 656, 752, 800, 0,
		 HEIGHT, 490, 492, 525, 0, DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_NVSYNC)
};

static const u32 fabricade_formats[] = { DRM_FORMAT_XRGB8888 };

static void fabricade_finish_flip(struct fabricade_display *display)
{
	drm_crtc_send_vblank_event(&display->pipe.crtc, display->event);
	drm_crtc_vblank_put(&display->pipe.crtc);
	display->event = NULL;
}

static irqreturn_t fabricade_vblank_interrupt(int irq, void *data)
{
	struct fabricade_display *display = data;

	drm_crtc_handle_vblank(&display->pipe.crtc);

	/* A flip that was asked for just after this blank began is taken in the next. */
	spin_lock(&display->drm.event_lock);
	if (display->event && readl(display->regs + FAB_VIDEO_FLIP_DONE) == display->flip)
		fabricade_finish_flip(display);
	spin_unlock(&display->drm.event_lock);
	return IRQ_HANDLED;
}

static u32 fabricade_plane_offset(const struct drm_plane_state *state)
{
	const struct drm_framebuffer *fb = state->fb;

	return fabricade_buffer_offset(fb->obj[0]) + fb->offsets[0] +
	       (state->src_y >> 16) * PITCH + (state->src_x >> 16) * fb->format->cpp[0];
}

static enum drm_mode_status fabricade_pipe_mode_valid(struct drm_simple_display_pipe *pipe,
						      const struct drm_display_mode *mode)
{
	return drm_crtc_helper_mode_valid_fixed(&pipe->crtc, mode, &fabricade_mode);
}

static int fabricade_pipe_check(struct drm_simple_display_pipe *pipe,
				struct drm_plane_state *plane_state,
				struct drm_crtc_state *crtc_state)
{
	if (plane_state->fb->pitches[0] != PITCH ||
	    !IS_ALIGNED(fabricade_plane_offset(plane_state), BUFFER_ALIGN))
		return -EINVAL;
	return 0;
}

static void fabricade_pipe_enable(struct drm_simple_display_pipe *pipe,
				  struct drm_crtc_state *crtc_state,
				  struct drm_plane_state *plane_state)
{
	drm_crtc_vblank_on(&pipe->crtc);
}

static void fabricade_pipe_disable(struct drm_simple_display_pipe *pipe)
{
	writel(0, to_fabricade_display(pipe->crtc.dev)->regs + FAB_VIDEO_ENABLE);
	drm_crtc_vblank_off(&pipe->crtc);
}

static void fabricade_pipe_update(struct drm_simple_display_pipe *pipe,
				  struct drm_plane_state *old_state)
{
	struct fabricade_display *display = to_fabricade_display(pipe->crtc.dev);
	struct drm_crtc_state *crtc_state = pipe->crtc.state;
	bool shown = crtc_state->active && pipe->plane.state->fb;

	spin_lock_irq(&display->drm.event_lock);
	/* Only after the commit before this one has timed out. */
	if (display->event)
		fabricade_finish_flip(display);

	if (shown) {
		writel(fabricade_plane_offset(pipe->plane.state), display->regs + FAB_VIDEO_BUFFER);
		writel(++display->flip, display->regs + FAB_VIDEO_FLIP);
		if (drm_atomic_crtc_needs_modeset(crtc_state))
			writel(1, display->regs + FAB_VIDEO_ENABLE);
	}
	if (crtc_state->event) {
		if (shown && !drm_crtc_vblank_get(&pipe->crtc))
			display->event = crtc_state->event;
		else
			drm_crtc_send_vblank_event(&pipe->crtc, crtc_state->event);
		crtc_state->event = NULL;
	}
	spin_unlock_irq(&display->drm.event_lock);
}

/* The interrupt cannot be turned off in the core, and costs little 60 times a second. */
static int fabricade_pipe_enable_vblank(struct drm_simple_display_pipe *pipe)
{
	return 0;
}

static const struct drm_simple_display_pipe_funcs fabricade_pipe_funcs = {
	.mode_valid = fabricade_pipe_mode_valid,
	.check = fabricade_pipe_check,
	.enable = fabricade_pipe_enable,
	.disable = fabricade_pipe_disable,
	.update = fabricade_pipe_update,
	.enable_vblank = fabricade_pipe_enable_vblank,
};

/* The old buffer is free once the flip is taken, which need not be at the next vertical blank. */
static void fabricade_commit_tail(struct drm_atomic_state *state)
{
	struct drm_device *drm = state->dev;

	drm_atomic_helper_commit_modeset_disables(drm, state);
	drm_atomic_helper_commit_modeset_enables(drm, state);
	drm_atomic_helper_commit_planes(drm, state, 0);
	drm_atomic_helper_commit_hw_done(state);
	drm_atomic_helper_wait_for_flip_done(drm, state);
	drm_atomic_helper_cleanup_planes(drm, state);
}

static const struct drm_mode_config_helper_funcs fabricade_mode_config_helpers = {
	.atomic_commit_tail = fabricade_commit_tail,
};

static const struct drm_mode_config_funcs fabricade_mode_config_funcs = {
	.fb_create = drm_gem_fb_create,
	.atomic_check = drm_atomic_helper_check,
	.atomic_commit = drm_atomic_helper_commit,
};

/* The VGA socket has no DDC lines, so a monitor is taken to be there. */
static int fabricade_connector_get_modes(struct drm_connector *connector)
{
	return drm_connector_helper_get_modes_fixed(connector, &fabricade_mode);
}

static const struct drm_connector_helper_funcs fabricade_connector_helpers = {
	.get_modes = fabricade_connector_get_modes,
};

static const struct drm_connector_funcs fabricade_connector_funcs = {
	.fill_modes = drm_helper_probe_single_connector_modes,
	.destroy = drm_connector_cleanup,
	.reset = drm_atomic_helper_connector_reset,
	.atomic_duplicate_state = drm_atomic_helper_connector_duplicate_state,
	.atomic_destroy_state = drm_atomic_helper_connector_destroy_state,
};

static const struct drm_ioctl_desc fabricade_ioctls[] = {
	DRM_IOCTL_DEF_DRV(FABRICADE_WINDOW_OFFSET, fabricade_window_offset_ioctl, 0),
};

DEFINE_DRM_GEM_FOPS(fabricade_fops);

static const struct drm_driver fabricade_driver = {
	.driver_features = DRIVER_MODESET | DRIVER_GEM | DRIVER_ATOMIC,
	.name = FABRICADE_DRM_NAME,
	.desc = "Fabricade scan-out",
	.date = "0",
	.major = 1,
	.fops = &fabricade_fops,
	.ioctls = fabricade_ioctls,
	.num_ioctls = ARRAY_SIZE(fabricade_ioctls),
	.dumb_create = fabricade_dumb_create,
	.gem_prime_mmap = drm_gem_prime_mmap,
};

static int fabricade_modeset_init(struct fabricade_display *display)
{
	struct drm_device *drm = &display->drm;
	int ret;

	ret = drmm_mode_config_init(drm);
	if (ret)
		return ret;
	drm->mode_config.min_width = WIDTH;
	drm->mode_config.max_width = WIDTH;
	drm->mode_config.min_height = HEIGHT;
	drm->mode_config.max_height = FAB_VIDEO_REGION_SIZE / PITCH;
	drm->mode_config.preferred_depth = 24;
	drm->mode_config.funcs = &fabricade_mode_config_funcs;
	drm->mode_config.helper_private = &fabricade_mode_config_helpers;

	drm_connector_helper_add(&display->connector, &fabricade_connector_helpers);
	ret = drm_connector_init(drm, &display->connector, &fabricade_connector_funcs,
				 DRM_MODE_CONNECTOR_VGA);
	if (ret)
		return ret;
	ret = drm_simple_display_pipe_init(drm, &display->pipe, &fabricade_pipe_funcs,
					   fabricade_formats, ARRAY_SIZE(fabricade_formats), NULL,
					   &display->connector);
	if (ret)
		return ret;
	ret = drm_vblank_init(drm, 1);
	if (ret)
		return ret;
	drm_mode_config_reset(drm);
	return 0;
}

static int fabricade_drm_probe(struct platform_device *pdev)
{
	struct fabricade_display *display;
	int irq, ret;

	display = devm_drm_dev_alloc(&pdev->dev, &fabricade_driver, struct fabricade_display, drm);
	if (IS_ERR(display))
		return PTR_ERR(display);
	platform_set_drvdata(pdev, &display->drm);

	display->regs = fabricade_map_registers(pdev, FAB_VIDEO_CORE_ID);
	if (IS_ERR(display->regs))
		return PTR_ERR(display->regs);
	display->flip = readl(display->regs + FAB_VIDEO_FLIP);

	ret = fabricade_buffers_init(display);
	if (ret)
		return ret;
	ret = fabricade_modeset_init(display);
	if (ret)
		return ret;

	irq = platform_get_irq(pdev, 0);
	if (irq < 0)
		return irq;
	ret = devm_request_irq(&pdev->dev, irq, fabricade_vblank_interrupt, 0, "fabricade-video",
			       display);
	if (ret)
		return ret;
	ret = fabricade_register_uio(pdev, &display->uio, "fabricade-video");
	if (ret)
		return ret;

	ret = drm_dev_register(&display->drm, 0);
	if (ret)
		return ret;
	drm_fbdev_generic_setup(&display->drm, 32);
	return 0;
}

/* A reset in mid-burst would wedge the memory port, so scan-out stops first. */
static void fabricade_drm_shutdown(struct platform_device *pdev)
{
	drm_atomic_helper_shutdown(platform_get_drvdata(pdev));
}

static int fabricade_drm_remove(struct platform_device *pdev)
{
	drm_dev_unregister(platform_get_drvdata(pdev));
	fabricade_drm_shutdown(pdev);
	return 0;
}

static const struct of_device_id fabricade_drm_matches[] = {
	{ .compatible = "fabricade,video" },
	{ }
};

struct platform_driver fabricade_drm_driver = {
	.probe = fabricade_drm_probe,
	.remove = fabricade_drm_remove,
	.shutdown = fabricade_drm_shutdown,
	.driver = {
		.name = "fabricade-drm",
		.of_match_table = fabricade_drm_matches,
		.suppress_bind_attrs = true,
	},
};
