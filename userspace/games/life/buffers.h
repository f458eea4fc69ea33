/* What saves and rewind copy besides the state: the cells, and the snapshot of generation 0. */
#ifndef LIFE_BUFFERS_H
#define LIFE_BUFFERS_H

#include <fabricade/game.h>

extern const struct fab_buffer world_buffers[];

#endif
