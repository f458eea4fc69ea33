/* Advancing a world that is mostly empty, by computing only the cells near live ones.
 *
 * The live cells are kept as tiles of 32x32. Each square of 2x2 tiles that holds any is a patch,
 * and it alone decides what its middle 32x32 will be for the next 16 generations. So the patches
 * are packed side by side in a small dense world, the engine advances that, and their middles are
 * the next tiles. These lie half a tile aside from the last ones. */
#ifndef MODEL_LIFE_SPARSE_H
#define MODEL_LIFE_SPARSE_H

#include "model/life/engine.h"

/** Do as much of a job as is quicker this way, while no cell can cross an edge. Returns the
 *  generations done. If that is none, the target and the census are as they were. */
uint32_t fab_life_advance_sparse(const struct life_job *job, struct fab_life_census *census);

#endif
