/* Linked round a game, in place of the C library's allocator, so that it sees the calls of every
 * library and thread. At the end it writes "FRAME CALLS" to standard error for each frame that
 * made any. A frame lasts from its update until the next one's. */
#include "play/run.h"

#include <errno.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_FRAMES = 30000 };

/* The linker's --wrap and glibc need these names. */
__typeof__(fab_run_frame) real_frame __asm__("__real_fab_run_frame");
__typeof__(fab_run_frame) counted_frame __asm__("__wrap_fab_run_frame");
void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *old, size_t size) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");

static atomic_uint calls;
static uint32_t calls_before[MOST_FRAMES];
static size_t frame_count;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
void *malloc(size_t size)
{
    calls++;
    return real_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    calls++;
    return real_calloc(count, size);
}

void *realloc(void *old, size_t size)
{
    calls++;
    return real_realloc(old, size);
}

void *memalign(size_t alignment, size_t size)
{
    calls++;
    return real_memalign(alignment, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return memalign(alignment, size);
}

int posix_memalign(void **memory, size_t alignment, size_t size)
{
    *memory = memalign(alignment, size);
    return *memory != NULL ? 0 : ENOMEM;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

void counted_frame(struct fab_run *run)
{
    if (frame_count == MOST_FRAMES) {
        abort();
    }
    calls_before[frame_count++] = calls;
    real_frame(run);
}

__attribute__((destructor)) static void report(void)
{
    for (size_t frame = 0; frame + 1 < frame_count; frame++) {
        if (calls_before[frame + 1] != calls_before[frame]) {
            fprintf(stderr, "%zu %u\n", frame, calls_before[frame + 1] - calls_before[frame]);
        }
    }
}
