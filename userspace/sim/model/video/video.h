/* Scan-out below its registers, a frame at a time. Whoever calls it keeps the time. */
#ifndef MODEL_VIDEO_VIDEO_H
#define MODEL_VIDEO_VIDEO_H

#include <stdbool.h>
#include <stdint.h>

/** Zeroed is the state after a reset. */
struct fab_video_model {
    uint32_t buffer; /* the window offset of the frame being shown */
};

/** Pass one vertical blank, after which the interrupt is due. False if the next frame is black. */
bool fab_video_model_blank(struct fab_video_model *model, volatile uint32_t *registers);

#endif
