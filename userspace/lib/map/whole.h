/* Maps as `fabricade map` needs them. Games see <fabricade/map.h>. */
#ifndef MAP_WHOLE_H
#define MAP_WHOLE_H

#include <fabricade/map.h>

/** Load a map whose text has been read already, as if from a file of this name. */
const struct fab_map *fab_load_map_text(struct fab_loader *loader, const char *name,
                                        const char *text, size_t size);

/** The map pixels that Tiled exports as an image: the map, or an infinite map's chunks in use,
 *  grown to hold the layers' offsets. */
struct fab_rect fab_map_picture_area(const struct fab_map *map);

/** Draw every visible layer without parallax, as in that image. */
void fab_draw_map_flat(struct fab_canvas *canvas, const struct fab_map *map,
                       const struct fab_map_view *view);

#endif
