/* The nearest that 256 colours can come to a picture with more. giflib's own quantiser works in
 * five bits a channel and splits unevenly, which bands skies and light. */
#ifndef PICTURE_QUANTISE_H
#define PICTURE_QUANTISE_H

#include <fabricade/image.h>
#include <stdbool.h>

/** Choose a palette for XRGB pixels, and index them. False when memory runs out. */
bool fab_quantise(const uint32_t *pixels, int32_t count, uint8_t *indices,
                  struct fab_palette *palette);

#endif
