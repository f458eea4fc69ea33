/* What is done to a picture between its file and its drawing. */
#ifndef PICTURE_SHEET_H
#define PICTURE_SHEET_H

#include <fabricade/image.h>

/** A new image of the whole frames that a sheet holds, left to right and then down. A size of 0
 *  is the sheet's own. NULL if no frame fits or memory runs out. */
struct fab_image *fab_image_cut(const struct fab_image *sheet, int32_t frame_width,
                                int32_t frame_height, int32_t margin, int32_t spacing);

/** Apply a colour key to an image that has not been drawn yet: that colour becomes clear. */
void fab_image_clear_colour(struct fab_image *image, fab_colour key);

/** Multiply the colours of such an image by a tint, as Tiled does. */
void fab_image_tint(struct fab_image *image, uint32_t tint);

#endif
