/* Seeded colours, palettes and images that reach every path of the engine and its model. */
#ifndef DRAW_ART_H
#define DRAW_ART_H

#include <fabricade/draw.h>

bool one_in(uint32_t *generator, int32_t odds);

/** Opaque, clear or translucent. */
fab_colour random_colour(uint32_t *generator);

/** All opaque, with one clear entry, with a few translucent ones too, or anything. */
struct fab_palette random_palette(uint32_t *generator);

/** Mostly small, sometimes up to the limit. */
int32_t random_scale(uint32_t *generator);

/** Noise in either format, for the caller to free. */
struct fab_image *random_image(uint32_t *generator, int32_t width, int32_t height, int32_t frames);

#endif
