#include "display/card.h"

#include <errno.h>
#include <fabricade_drm.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

static int distance_from_60_hz(const drmModeModeInfo *mode)
{
    return abs((int)mode->vrefresh - 60) + ((mode->flags & DRM_MODE_FLAG_INTERLACE) != 0 ? 100 : 0);
}

const drmModeModeInfo *fab_choose_mode(const drmModeModeInfo *modes, int count)
{
    /* The kernel lists the preferred mode first. */
    const drmModeModeInfo *best = &modes[0];
    for (const drmModeModeInfo *mode = modes; mode < &modes[count]; mode++) {
        if (mode->hdisplay == best->hdisplay && mode->vdisplay == best->vdisplay &&
            distance_from_60_hz(mode) < distance_from_60_hz(best)) {
            best = mode;
        }
    }
    return best;
}

/* The one that drives the connector now, else any that can; 0 if there is none. */
static uint32_t find_crtc(int fd, const drmModeRes *resources, const drmModeConnector *connector)
{
    uint32_t crtc = 0;
    for (int i = 0; i < connector->count_encoders; i++) {
        drmModeEncoder *encoder = drmModeGetEncoder(fd, connector->encoders[i]);
        if (encoder == NULL) {
            continue;
        }
        const int first = __builtin_ffs((int)encoder->possible_crtcs) - 1;
        if (encoder->encoder_id == connector->encoder_id && encoder->crtc_id != 0) {
            crtc = encoder->crtc_id;
        } else if (crtc == 0 && first >= 0 && first < resources->count_crtcs) {
            crtc = resources->crtcs[first];
        }
        drmModeFreeEncoder(encoder);
    }
    return crtc;
}

/* VGA cannot always tell whether a monitor is there, so an unknown state counts. */
static bool find_monitor(struct fab_card *card)
{
    drmModeRes *resources = drmModeGetResources(card->fd);
    for (int i = 0; resources != NULL && i < resources->count_connectors && card->crtc == 0; i++) {
        drmModeConnector *connector = drmModeGetConnector(card->fd, resources->connectors[i]);
        if (connector != NULL && connector->connection != DRM_MODE_DISCONNECTED &&
            connector->count_modes > 0) {
            card->connector = connector->connector_id;
            card->mode = *fab_choose_mode(connector->modes, connector->count_modes);
            card->crtc = find_crtc(card->fd, resources, connector);
        }
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
    return card->crtc != 0;
}

static bool try_card(struct fab_card *card, const char *path, struct fab_error *error)
{
    *card = (struct fab_card){.fd = open(path, O_RDWR | O_CLOEXEC)};
    if (card->fd < 0) {
        return errno == EACCES
                   ? fab_fail(error, "%s: not allowed; join the group 'video' and log in again",
                              path)
                   : fab_fail_errno(error, "%s", path);
    }
    if (!find_monitor(card)) {
        close(card->fd);
        return fab_fail(error, "%s: no monitor is connected", path);
    }
    drmVersion *version = drmGetVersion(card->fd);
    snprintf(card->driver, sizeof card->driver, "%s", version != NULL ? version->name : "");
    drmFreeVersion(version);
    snprintf(card->path, sizeof card->path, "%s", path);
    card->is_fabric = strcmp(card->driver, FABRICADE_DRM_NAME) == 0;
    return true;
}

bool fab_card_open(struct fab_card *card, struct fab_error *error)
{
    fab_fail(error, "%s holds no graphics card", DRM_DIR_NAME);
    glob_t paths = {0};
    glob(DRM_DIR_NAME "/card*", 0, NULL, &paths);
    *card = (struct fab_card){.fd = -1};
    for (size_t i = 0; i < paths.gl_pathc && !card->is_fabric; i++) {
        struct fab_card found;
        if (!try_card(&found, paths.gl_pathv[i], error)) {
            continue;
        }
        if (card->fd >= 0 && !found.is_fabric) {
            close(found.fd);
            continue;
        }
        if (card->fd >= 0) {
            close(card->fd);
        }
        *card = found;
    }
    globfree(&paths);
    return card->fd >= 0;
}
