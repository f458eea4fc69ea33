/* Tiles, halos and threads round the kernels. */
#include "model/life/engine.h"

#include "base/clock.h"
#include "base/thread.h"
#include "model/life/meeting.h"

#include <fabricade/numbers.h>
#include <stdlib.h>

enum {
    MAX_THREADS = 64,
    /* With less than these each, for every band of the kernel's vectors, starting and meeting cost
     * more than another thread gains. */
    THREAD_CELLS = 1 << 16,
    THREAD_ROWS = 64,
    THREAD_UPDATES = 1 << 22,
    FOLDING_GENERATIONS = 7, /* folding and unfolding take about as long as these */

    TEAM_HALO = 8, /* the least, where threads have to meet between sweeps */
    MAX_HALO = 16,
    MAX_BANDS = 16,
    STRIDE_BYTES = 192 << 10, /* the rows that all generations have in hand fit the second cache */
    ALIGNMENT = 64,
};

/* A thread that waits for more than this share of its time, and for these seconds more, shows that
 * the others do not have a core each. */
static const double bearable_share = 1.0 / 3;
static const double bearable_seconds = 0.002;

/* The jobs that follow keep to the smaller team for a while, so that short ones do not each pay to
 * find that out. */
static const double remembered_seconds = 0.2;
static struct {
    int32_t threads;
    double until;
} smaller_team;

struct team;

struct worker {
    _Alignas(ALIGNMENT) struct team *team;
    pthread_t thread;
    struct life_tile tile;
    uint32_t generations; /* done */
};

struct team {
    struct life_meeting meeting;
    const struct life_kernel *kernel;
    struct life_folding folding;
    int32_t halo;
    int32_t size;
    bool ready;
    atomic_bool crowded;
    pthread_mutex_t gate; /* held until the tiles are dealt out */
    struct worker *workers;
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
    const int32_t rows = job->target.height / fab_life_kernels()[0]->bands;
    const int32_t cells = job->target.width * rows;
    const int64_t updates = cells * ((int64_t)job->generations + FOLDING_GENERATIONS);
    int32_t useful = fab_min(cells / THREAD_CELLS, rows / THREAD_ROWS);
    useful = updates / THREAD_UPDATES < useful ? (int32_t)(updates / THREAD_UPDATES) : useful;
    if (useful > 1 && fab_seconds() < smaller_team.until) {
        useful = fab_min(useful, smaller_team.threads);
    }
    return fab_threads_for(useful);
}

/* Kept between jobs, so that a game's frame allocates nothing. It is as global as the window. */
static uint8_t *workspace(size_t size)
{
    static uint8_t *memory;
    static size_t capacity;
    if (size > capacity) {
        free(memory);
        capacity = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        memory = aligned_alloc(ALIGNMENT, capacity);
        capacity = memory != NULL ? capacity : 0;
    }
    return memory;
}

static struct life_folding plan_folding(const struct life_job *job, int32_t bands)
{
    const int32_t strip_width = (job->target.width + 2 * LIFE_STRIPS - 1) / (2 * LIFE_STRIPS) * 2;
    struct life_folding folding = {
        .job = job,
        .planes = fab_life_species(job->rule),
        .band_rows = (job->target.height + bands - 1) / bands,
        .strip_width = strip_width,
        .last_strip = (job->target.width - 1) / strip_width,
        .last_column = (job->target.width - 1) % strip_width,
        .plane_size = sizeof(uint32_t) * bands * (strip_width + 2),
    };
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

static uint16_t dead_bands(const struct team *team, int32_t row)
{
    const struct life_job *job = team->folding.job;
    uint16_t bands = 0;
    for (int32_t band = 0; band < team->kernel->bands && !job->wrap; band++) {
        const int32_t y = band * team->folding.band_rows + row;
        bands |= (uint16_t)((y == -1 || y == job->target.height) << band);
    }
    return bands;
}

static bool deal_tiles(struct team *team)
{
    const int32_t band_rows = team->folding.band_rows;
    const int32_t most_rows = (band_rows + team->size - 1) / team->size;
    /* A deeper halo saves meetings and trips to memory, but its rows are computed twice. */
    const int32_t halo = fab_clamp(most_rows / 128, team->size > 1 ? TEAM_HALO : 1, MAX_HALO);
    team->halo = halo;
    /* Each generation starts a row later, less the drift. The last pair may run a row over. */
    const int32_t ring_rows = most_rows + 2 * halo + (LIFE_DRIFT - 1) * halo + 1;
    const size_t ring_size = ring_rows * team->folding.row_size;
    uint8_t *memory = workspace(ring_size * team->size + sizeof(uint16_t) * (band_rows + 2 * halo));
    if (memory == NULL) {
        return false;
    }
    uint16_t *dead = (uint16_t *)(void *)(memory + ring_size * team->size) + halo;
    for (int32_t row = -halo; row < band_rows + halo; row++) {
        dead[row] = dead_bands(team, row);
    }
    for (int32_t i = 0; i < team->size; i++) {
        const int32_t first = band_rows * i / team->size;
        team->workers[i].tile = (struct life_tile){
            .first_row = first,
            .rows = band_rows * (i + 1) / team->size - first,
            .ring = memory + ring_size * i,
            .ring_rows = ring_rows,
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
    return life_row(&team->folding, &owner->tile, row - owner->tile.first_row);
}

/* Past its end a band goes on in the next one, so most bands of a halo row have one source. */
static void fill_halo_row(const struct team *team, const struct life_tile *tile, int32_t row)
{
    const struct life_folding *folding = &team->folding;
    const int32_t height = folding->job->target.height;
    const int32_t bands = team->kernel->bands;
    struct life_loan loans[MAX_BANDS];
    int32_t count = 0;
    for (int32_t band = 0, end = 1; band < bands; band = end++) {
        const int32_t wanted = band * folding->band_rows + tile->first_row + row;
        const int32_t y = folding->job->wrap ? fab_floor_mod(wanted, height) : wanted;
        if (y < 0 || y >= height) {
            continue;
        }
        while (end < bands && y + (end - band) * folding->band_rows < height) {
            end++;
        }
        loans[count++] =
            (struct life_loan){folded_row(team, y % folding->band_rows),
                               y / folding->band_rows - band, (1U << end) - (1U << band)};
    }
    team->kernel->borrow(folding, life_row(folding, tile, row), loans, count);
}

static double meet(struct team *team)
{
    return team->size > 1 ? fab_life_meet(&team->meeting, team->size) : 0;
}

/* `crowded` is set only before a sweep's first meeting and read only between its two, so all the
 * threads stop at the same generation. */
static void sweep_tile(struct worker *worker)
{
    struct team *team = worker->team;
    const uint32_t goal = team->folding.job->generations;
    const double started = team->size > 1 ? fab_seconds() : 0;
    double waited = 0;
    while (worker->generations < goal) {
        const uint32_t left = goal - worker->generations;
        const int32_t generations = left < (uint32_t)team->halo ? (int32_t)left : team->halo;
        if (waited > bearable_seconds &&
            waited > bearable_seconds + bearable_share * (fab_seconds() - started)) {
            team->crowded = true;
        }
        waited += meet(team);
        if (team->crowded) {
            return;
        }
        for (int32_t i = 0; i < generations; i++) {
            fill_halo_row(team, &worker->tile, -1 - i);
            fill_halo_row(team, &worker->tile, worker->tile.rows + i);
        }
        waited += meet(team);
        team->kernel->advance(&team->folding, &worker->tile, generations);
        worker->generations += generations;
    }
}

static void *work(void *argument)
{
    struct worker *worker = argument;
    struct team *team = worker->team;
    pthread_mutex_lock(&team->gate);
    pthread_mutex_unlock(&team->gate);
    if (team->ready) {
        team->kernel->fold(&team->folding, &worker->tile);
        sweep_tile(worker);
        team->kernel->unfold(&team->folding, &worker->tile);
    }
    return NULL;
}

/* Takes the generations that it did off the job. */
static bool run_team(struct life_job *job, const struct life_kernel *kernel, int32_t threads,
                     struct fab_life_census *census)
{
    struct worker workers[MAX_THREADS];
    struct team team = {
        .meeting = LIFE_MEETING,
        .kernel = kernel,
        .folding = plan_folding(job, kernel->bands),
        .size = 1,
        .gate = PTHREAD_MUTEX_INITIALIZER,
        .workers = workers,
    };
    workers[0] = (struct worker){.team = &team};
    pthread_mutex_lock(&team.gate);
    /* The work is shared among as many threads as the system grants. */
    while (team.size < fab_min(threads, team.folding.band_rows)) {
        struct worker *worker = &workers[team.size];
        *worker = (struct worker){.team = &team};
        if (!fab_start_worker(&worker->thread, work, worker)) {
            break;
        }
        team.size++;
    }
    team.ready = deal_tiles(&team);
    pthread_mutex_unlock(&team.gate);
    work(&workers[0]);
    *census = workers[0].tile.census;
    for (int32_t i = 1; i < team.size; i++) {
        pthread_join(workers[i].thread, NULL);
        census->population += workers[i].tile.census.population;
        census->trees += workers[i].tile.census.trees;
        census->squirrels += workers[i].tile.census.squirrels;
    }
    job->generations -= workers[0].generations;
    return team.ready;
}

bool fab_life_advance(const struct life_job *job, const struct life_kernel *kernel, int32_t threads,
                      struct fab_life_census *census)
{
    struct life_job rest = *job;
    threads = fab_min(threads, MAX_THREADS);
    while (run_team(&rest, kernel, threads, census)) {
        if (rest.generations == 0) {
            return true;
        }
        rest.source = rest.target;
        threads = threads * 3 / 4;
        smaller_team.threads = threads;
        smaller_team.until = fab_seconds() + remembered_seconds;
    }
    return false;
}
