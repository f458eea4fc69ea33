/* The virtual board's fabric: a process beside QEMU that serves the register pages in its RAM.
 * Scan-out and audio come from their models, paced by the wall clock. */
#include "base/command.h"
#include "base/paths.h"
#include "job_server.h"
#include "machine.h"
#include "model/audio/audio.h"
#include "model/video/video.h"
#include "registers.h"
#include "virtual-board.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SIMULATED_CLOCK_HZ = 100000000, CODEC_READY = 1, AUDIO_FRAMES_A_TICK = 192 };
static const int64_t SECOND = 1000000000;
static const int64_t VIDEO_TICK = 16683217; /* 800 x 525 pixels at 25.175 MHz */
static const int64_t AUDIO_TICK = 4000000;

/* Time that the host took away is not made up, for the guest lost it too. */
static void await_tick(int64_t *due, int64_t period)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    const int64_t now = time.tv_sec * SECOND + time.tv_nsec;
    *due = (now > *due + 2 * period ? now : *due) + period;
    time = (struct timespec){*due / SECOND, *due % SECOND};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
}

static void *play_audio(void *argument)
{
    const int sound_file = *(const int *)argument;
    for (int64_t due = 0;; await_tick(&due, AUDIO_TICK)) {
        uint32_t frames[AUDIO_FRAMES_A_TICK];
        bool interrupt;
        const uint32_t count =
            fab_audio_model_play(machine_registers(FAB_AUDIO_PAGE), machine_window(), frames,
                                 AUDIO_FRAMES_A_TICK, &interrupt);
        /* The board plays on even if nothing listens any more. */
        (void)!write(sound_file, frames, count * sizeof *frames);
        if (interrupt) {
            machine_interrupt(FAB_AUDIO_PAGE);
        }
    }
    return NULL;
}

_Noreturn static void scan_out(void)
{
    struct fab_video_model video = {0};
    for (int64_t due = 0;; await_tick(&due, VIDEO_TICK)) {
        const bool lit = fab_video_model_blank(&video, machine_registers(FAB_VIDEO_PAGE));
        machine_show(lit ? VIRTUAL_WINDOW_BASE + video.buffer : VIRTUAL_BLACK_FRAME);
        machine_interrupt(FAB_VIDEO_PAGE);
    }
}

static void announce(uint32_t page, uint32_t id)
{
    machine_registers(page)[FAB_JOB_ID / 4] = id;
    machine_registers(page)[FAB_JOB_MAP_HASH / 4] = FAB_MAP_HASH;
    machine_registers(FAB_SYSTEM_PAGE)[FAB_SYSTEM_CORES / 4] |= 1U << page;
}

#define DESCRIBE(name, NAME) {&fab_##name##_core, FAB_##NAME##_PAGE},
static const struct {
    const struct fab_core *core;
    uint32_t page;
} job_cores[] = {FAB_JOB_CORES(DESCRIBE)};

static bool start_cores(bool on_rtl, struct fab_error *error)
{
    __typeof__(fab_rtl_port_open) *open_port = fab_model_port_open;
    if (on_rtl && (open_port = fab_plugin_symbol("rtl", "fab_rtl_port_open", error)) == NULL) {
        return false;
    }
    for (size_t i = 0; i < FAB_COUNT(job_cores); i++) {
        /* As on the board, a build of the RTL may lack a core. */
        struct fab_port *port = open_port(job_cores[i].core, machine_window(), error);
        if (port == NULL) {
            fab_notice("%s", error->message);
            continue;
        }
        announce(job_cores[i].page, job_cores[i].core->id);
        if (!job_server_start(job_cores[i].core, job_cores[i].page, port, error)) {
            return false;
        }
    }
    announce(FAB_SYSTEM_PAGE, FAB_SYSTEM_CORE_ID);
    announce(FAB_VIDEO_PAGE, FAB_VIDEO_CORE_ID);
    announce(FAB_AUDIO_PAGE, FAB_AUDIO_CORE_ID);
    machine_registers(FAB_SYSTEM_PAGE)[FAB_SYSTEM_CLOCK_HZ / 4] = SIMULATED_CLOCK_HZ;
    machine_registers(FAB_AUDIO_PAGE)[FAB_AUDIO_CODEC / 4] = CODEC_READY;
    return true;
}

int main(int argc, char **argv)
{
    enum { BACKEND = 1, RAM, QTEST, GIC, SOUND, ARGUMENT_COUNT };
    if (argc != ARGUMENT_COUNT) {
        fprintf(stderr, "Usage: %s model|rtl RAM-FILE QTEST-SOCKET GIC-PATH SOUND-FILE\n", argv[0]);
        return FAB_EXIT_USAGE;
    }
    signal(SIGPIPE, SIG_IGN);
    struct fab_error error;
    int sound_file = open(argv[SOUND], O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (sound_file < 0) {
        fab_fail_errno(&error, "%s", argv[SOUND]);
        return fab_report(&error);
    }
    if (!machine_connect(argv[RAM], argv[QTEST], argv[GIC], &error) ||
        !start_cores(strcmp(argv[BACKEND], "rtl") == 0, &error)) {
        return fab_report(&error);
    }
    pthread_t audio;
    if (pthread_create(&audio, NULL, play_audio, &sound_file) != 0) {
        fab_fail(&error, "no thread for the audio core");
        return fab_report(&error);
    }
    scan_out();
}
