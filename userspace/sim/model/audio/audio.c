#include "model/audio/audio.h"

#include "audio_registers.h"

#include <string.h>

enum { LONGEST_RING = 65536 };

uint32_t fab_audio_model_play(volatile uint32_t *registers, const uint8_t *window, uint32_t *frames,
                              uint32_t count, bool *interrupt)
{
    const uint32_t run = __atomic_load_n(&registers[FAB_AUDIO_RUN / 4], __ATOMIC_ACQUIRE);
    if (run != registers[FAB_AUDIO_RUNNING / 4]) {
        registers[FAB_AUDIO_TAIL / 4] = 0;
        __atomic_store_n(&registers[FAB_AUDIO_RUNNING / 4], run, __ATOMIC_RELEASE);
    }
    *interrupt = false;
    if (run == 0) {
        return 0;
    }

    const uint32_t head = __atomic_load_n(&registers[FAB_AUDIO_HEAD / 4], __ATOMIC_ACQUIRE);
    const uint32_t ring_mask = (registers[FAB_AUDIO_RING_FRAMES / 4] - 1) & (LONGEST_RING - 1);
    const uint32_t period_mask = registers[FAB_AUDIO_PERIOD_FRAMES / 4] - 1;
    uint32_t tail = registers[FAB_AUDIO_TAIL / 4];
    uint32_t taken = 0;
    for (; taken < count && (int32_t)(head - tail) > 0; taken++) {
        memcpy(&frames[taken],
               window + FAB_AUDIO_REGION_OFFSET + (tail & ring_mask) * sizeof *frames,
               sizeof *frames);
        *interrupt |= (++tail & period_mask) == 0;
    }
    __atomic_store_n(&registers[FAB_AUDIO_TAIL / 4], tail, __ATOMIC_RELEASE);
    return taken;
}
