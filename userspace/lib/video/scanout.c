#include "video/scanout.h"

#include "device/port.h"
#include "video_registers.h"

#include <stdlib.h>

/* At 100 MHz. */
enum { LINE_CLOCKS = 3178, FRAME_CLOCKS = 525 * LINE_CLOCKS, BLANK_CLOCKS = 45 * LINE_CLOCKS };

struct fab_scanout {
    struct fab_port *port;
    uint32_t flips;
};

struct fab_scanout *fab_scanout_open(enum fab_backend backend, uint32_t buffer,
                                     struct fab_error *error)
{
    static const struct fab_core video = {.name = "video", .id = FAB_VIDEO_CORE_ID};
    if (backend != FAB_BACKEND_RTL) {
        fab_fail(error, "only the rtl back end lends its scan-out, not %s",
                 fab_backend_name(backend));
        return NULL;
    }
    struct fab_scanout *scanout = calloc(1, sizeof *scanout);
    if (scanout == NULL) {
        fab_fail_errno(error, "scan-out");
        return NULL;
    }
    scanout->port = fab_port_open(&video, backend, error);
    if (scanout->port != NULL) {
        scanout->port->write(scanout->port, FAB_VIDEO_ENABLE, 1);
    }
    if (scanout->port == NULL || !fab_scanout_flip(scanout, buffer, error)) {
        fab_scanout_close(scanout);
        return NULL;
    }
    return scanout;
}

bool fab_scanout_flip(struct fab_scanout *scanout, uint32_t buffer, struct fab_error *error)
{
    struct fab_port *port = scanout->port;
    port->write(port, FAB_VIDEO_BUFFER, buffer);
    port->ring(port, FAB_VIDEO_FLIP, ++scanout->flips);
    if (!port->await(port, FAB_VIDEO_FLIP_DONE, scanout->flips, 2 * FRAME_CLOCKS)) {
        return fab_fail(error, "scan-out did not flip within two frames");
    }
    /* Time passes only in a wait, and the ID is never 0. */
    port->await(port, FAB_VIDEO_ID, 0, BLANK_CLOCKS);
    return true;
}

uint32_t fab_scanout_underruns(struct fab_scanout *scanout)
{
    return scanout->port->read(scanout->port, FAB_VIDEO_UNDERRUNS);
}

void fab_scanout_close(struct fab_scanout *scanout)
{
    if (scanout != NULL && scanout->port != NULL) {
        scanout->port->close(scanout->port);
    }
    free(scanout);
}
