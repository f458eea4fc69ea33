/* The audio core below its registers. Whoever calls it keeps the time. */
#ifndef MODEL_AUDIO_AUDIO_H
#define MODEL_AUDIO_AUDIO_H

#include <stdbool.h>
#include <stdint.h>

/** Let the time of `count` stereo frames pass. Copies those that the ring had to `frames` and
 *  returns how many; the rest of the time is silence. */
uint32_t fab_audio_model_play(volatile uint32_t *registers, const uint8_t *window, uint32_t *frames,
                              uint32_t count, bool *interrupt);

#endif
