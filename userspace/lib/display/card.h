/* Finds the graphics card, the monitor and the mode to use. Nothing on the screen changes. */
#ifndef DISPLAY_CARD_H
#define DISPLAY_CARD_H

#include <fabricade/error.h>
#include <stdint.h>
#include <xf86drmMode.h>

struct fab_card {
    int fd; /* for the caller to close */
    char path[64];
    char driver[32];
    bool is_fabric; /* the board's own scan-out */
    uint32_t connector, crtc;
    drmModeModeInfo mode;
};

/** The board's scan-out if it is there, else the first card with a monitor. */
bool fab_card_open(struct fab_card *card, struct fab_error *error);

/** Of one or more modes: the monitor's own size, at the rate nearest to 60 Hz. */
const drmModeModeInfo *fab_choose_mode(const drmModeModeInfo *modes, int count);

#endif
