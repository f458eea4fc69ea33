#include "model/video/video.h"

#include "video_registers.h"
#include "window_registers.h"

enum { BUFFER_ALIGNMENT = 256 };

bool fab_video_model_blank(struct fab_video_model *model, volatile uint32_t *registers)
{
    const uint32_t flip = __atomic_load_n(&registers[FAB_VIDEO_FLIP / 4], __ATOMIC_ACQUIRE);
    if (flip != registers[FAB_VIDEO_FLIP_DONE / 4]) {
        model->buffer = registers[FAB_VIDEO_BUFFER / 4] & (FAB_WINDOW_SIZE - BUFFER_ALIGNMENT);
        __atomic_store_n(&registers[FAB_VIDEO_FLIP_DONE / 4], flip, __ATOMIC_RELEASE);
    }
    registers[FAB_VIDEO_VBLANKS / 4]++;
    return (registers[FAB_VIDEO_ENABLE / 4] & 1) != 0;
}
