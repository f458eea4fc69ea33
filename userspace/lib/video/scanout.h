/* Scan-out in the simulated RTL, so that a benchmark's jobs meet its memory traffic. On a board
 * scan-out belongs to the kernel. */
#ifndef VIDEO_SCANOUT_H
#define VIDEO_SCANOUT_H

#include <fabricade/backend.h>
#include <fabricade/error.h>
#include <stdint.h>

struct fab_scanout;

/** Show the frame at a window offset, a multiple of 256. From then on scan-out runs whenever this
 *  process waits for any core. Only FAB_BACKEND_RTL has it. */
struct fab_scanout *fab_scanout_open(enum fab_backend backend, uint32_t buffer,
                                     struct fab_error *error);

/** Show another frame from the next vertical blank. Like opening, this returns as the blank ends,
 *  so that the next job gets no head start. */
bool fab_scanout_flip(struct fab_scanout *scanout, uint32_t buffer, struct fab_error *error);

/** Lines so far in which a pixel came too late. */
uint32_t fab_scanout_underruns(struct fab_scanout *scanout);

/** NULL is allowed. */
void fab_scanout_close(struct fab_scanout *scanout);

#endif
