/* Tiles, halos and threads round the kernels. */
#include "model/life/engine.h"

#include <fabricade/numbers.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_THREADS = 64,
    THREAD_CELLS = 1 << 21, /* with fewer each, meeting between sweeps costs more than it gains */
    THREAD_ROWS = 256,
    MAX_HALO = 16,
    STRIDE_BYTES = 48 << 10, /* the rows that all generations have in hand fit the second cache */
    SPARE_ROWS = 2,          /* the kernels work on pairs of rows, and may run past the halo */
};

struct team;

struct worker {
    struct team *team;
    pthread_t thread;
    struct life_tile tile;
};

struct team {
    const struct life_kernel *kernel;
    struct life_folding folding;
    int32_t halo;
    int32_t size;
    bool ready;
    pthread_mutex_t gate; /* held until the tiles are dealt out */
    pthread_barrier_t barrier;
    struct worker workers[MAX_THREADS];
};

const struct life_kernel *const *fab_life_kernels(void)
{
#ifdef __x86_64__
    static const struct life_kernel *const kernels[] = {
        &fab_life_kernel_avx512, &fab_life_kernel_avx2, &fab_life_kernel_baseline, NULL};
    return kernels + (__builtin_cpu_supports("avx512f") ? 0
                      : __builtin_cpu_supports("avx2")  ? 1
                                                        : 2);
#else
    static const struct life_kernel *const kernels[] = {&fab_life_kernel_baseline, NULL};
    return kernels;
#endif
}

int32_t fab_life_threads(const struct life_job *job)
{
    const int32_t useful = fab_min(job->target.width * job->target.height / THREAD_CELLS,
                                   job->target.height / THREAD_ROWS);
    cpu_set_t cores;
    if (useful < 2 || sched_getaffinity(0, sizeof cores, &cores) != 0) {
        return 1;
    }
    return fab_min(useful, CPU_COUNT(&cores));
}

/* Kept between jobs, so that a game's frame allocates nothing. It is as global as the window. */
static uint8_t *workspace(size_t size)
{
    static uint8_t *memory;
    static size_t capacity;
    if (size > capacity) {
        free(memory);
        capacity = (size + LIFE_MARGIN - 1) / LIFE_MARGIN * LIFE_MARGIN;
        memory = aligned_alloc(LIFE_MARGIN, capacity);
        capacity = memory != NULL ? capacity : 0;
    }
    return memory;
}

static struct life_folding plan_folding(const struct life_job *job, size_t vector_size)
{
    const size_t vector_cells = vector_size * LIFE_PHASES;
    struct life_folding folding = {
        .job = job,
        .rule = job->rule,
        .planes = fab_life_species(job->rule),
        .band_rows = (job->target.height + LIFE_BANDS - 1) / LIFE_BANDS,
        .phase_size = (job->target.width + vector_cells - 1) / vector_cells * vector_size,
    };
    folding.plane_size = folding.phase_size * LIFE_PHASES + (size_t)2 * LIFE_MARGIN;
    folding.row_size = folding.plane_size * folding.planes;
    folding.stride_rows = fab_max((int32_t)(STRIDE_BYTES / folding.row_size) & ~1, 4);
    /* A term's coefficient is the XOR of the rule over the sums whose bits lie within its own. */
    for (uint32_t term = 0; term < LIFE_SUMS; term++) {
        for (uint32_t sum = 0; sum <= term; sum++) {
            const uint32_t dead = job->rule.birth >> sum & 1;
            const uint32_t alive = (uint32_t)job->rule.survive << 1 >> sum & 1;
            folding.terms[term] ^= (uint8_t)((sum & ~term) == 0 ? dead | alive << 1 : 0);
        }
    }
    return folding;
}

static uint8_t dead_bands(const struct life_folding *folding, int32_t row)
{
    uint8_t bands = 0;
    for (int32_t band = 0; band < LIFE_BANDS && !folding->job->wrap; band++) {
        const int32_t y = band * folding->band_rows + row;
        bands |= (uint8_t)((y == -1 || y == folding->job->target.height) << band);
    }
    return bands;
}

static bool deal_tiles(struct team *team)
{
    const struct life_folding *folding = &team->folding;
    const int32_t most_rows = (folding->band_rows + team->size - 1) / team->size;
    /* A deeper halo saves trips to memory, but its rows are computed twice. */
    team->halo = fab_clamp(most_rows / 32, 2, MAX_HALO);
    const int32_t rim = 2 * team->halo + SPARE_ROWS;
    const size_t buffer_size = (size_t)(most_rows + rim) * folding->row_size;
    uint8_t *memory = workspace(buffer_size * 2 * team->size + folding->band_rows + rim);
    if (memory == NULL) {
        return false;
    }
    uint8_t *dead = memory + buffer_size * 2 * team->size + team->halo;
    for (int32_t row = -team->halo; row < folding->band_rows + rim - team->halo; row++) {
        dead[row] = dead_bands(folding, row);
    }
    for (int32_t i = 0; i < team->size; i++) {
        const int32_t first = folding->band_rows * i / team->size;
        uint8_t *now = memory + buffer_size * 2 * i + team->halo * folding->row_size;
        team->workers[i].tile = (struct life_tile){
            .first_row = first,
            .rows = folding->band_rows * (i + 1) / team->size - first,
            .now = now,
            .next = now + buffer_size,
            .dead_bands = dead + first,
        };
    }
    return true;
}

static const uint8_t *folded_row(const struct team *team, int32_t row)
{
    const struct worker *owner = team->workers;
    while (row >= owner->tile.first_row + owner->tile.rows) {
        owner++;
    }
    return owner->tile.now + (row - owner->tile.first_row) * team->folding.row_size;
}

/* Past its end a band goes on in the next one, so most bands of a halo row have one source. */
static void fill_halo_row(const struct team *team, const struct life_tile *tile, int32_t row)
{
    const struct life_folding *folding = &team->folding;
    const int32_t height = folding->job->target.height;
    uint8_t *to = tile->now + row * (ptrdiff_t)folding->row_size;
    memset(to, 0, folding->row_size);
    for (int32_t band = 0, end = 1; band < LIFE_BANDS; band = end++) {
        const int32_t wanted = band * folding->band_rows + tile->first_row + row;
        const int32_t y = folding->job->wrap ? fab_floor_mod(wanted, height) : wanted;
        if (y < 0 || y >= height) {
            continue;
        }
        while (end < LIFE_BANDS && y + (end - band) * folding->band_rows < height) {
            end++;
        }
        team->kernel->borrow(to, folded_row(team, y % folding->band_rows), folding->row_size,
                             (band - y / folding->band_rows) & (LIFE_BANDS - 1),
                             (uint8_t)((1 << end) - (1 << band)));
    }
}

static void meet(struct team *team)
{
    if (team->size > 1) {
        pthread_barrier_wait(&team->barrier);
    }
}

static void *work(void *argument)
{
    struct worker *worker = argument;
    struct team *team = worker->team;
    struct life_tile *tile = &worker->tile;
    pthread_mutex_lock(&team->gate);
    pthread_mutex_unlock(&team->gate);
    if (!team->ready) {
        return NULL;
    }
    team->kernel->fold(&team->folding, tile);
    for (uint32_t left = team->folding.job->generations; left > 0;) {
        const int32_t generations = left < (uint32_t)team->halo ? (int32_t)left : team->halo;
        meet(team);
        for (int32_t i = 0; i < generations; i++) {
            fill_halo_row(team, tile, -1 - i);
            fill_halo_row(team, tile, tile->rows + i);
        }
        meet(team);
        team->kernel->advance(&team->folding, tile, generations);
        left -= generations;
    }
    team->kernel->unfold(&team->folding, tile);
    return NULL;
}

bool fab_life_advance(const struct life_job *job, const struct life_kernel *kernel, int32_t threads,
                      struct fab_life_census *census)
{
    struct team team = {
        .kernel = kernel,
        .folding = plan_folding(job, kernel->vector_size),
        .size = 1,
        .gate = PTHREAD_MUTEX_INITIALIZER,
    };
    team.workers[0].team = &team;
    pthread_mutex_lock(&team.gate);
    /* The work is shared among as many threads as the system grants. */
    while (team.size < fab_min(fab_min(threads, MAX_THREADS), team.folding.band_rows)) {
        struct worker *worker = &team.workers[team.size];
        worker->team = &team;
        if (pthread_create(&worker->thread, NULL, work, worker) != 0) {
            break;
        }
        team.size++;
    }
    pthread_barrier_init(&team.barrier, NULL, team.size);
    team.ready = deal_tiles(&team);
    pthread_mutex_unlock(&team.gate);
    work(&team.workers[0]);
    *census = team.workers[0].tile.census;
    for (int32_t i = 1; i < team.size; i++) {
        pthread_join(team.workers[i].thread, NULL);
        census->population += team.workers[i].tile.census.population;
        census->trees += team.workers[i].tile.census.trees;
        census->squirrels += team.workers[i].tile.census.squirrels;
    }
    pthread_barrier_destroy(&team.barrier);
    return team.ready;
}
