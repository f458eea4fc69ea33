#include "counted.h"

#include "process.h"

#include <glob.h>
#include <string.h>
#include <sys/stat.h>

enum { RUNS = 5 };

/* "" if there is none. */
static struct fab_path largest_map(const char *data)
{
    struct fab_path largest = {""};
    off_t most = 0;
    glob_t maps = {0};
    glob(fab_path("%s/{.,*}/*.{tmx,tmj}", data).text, GLOB_BRACE, NULL, &maps);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        struct stat status;
        if (stat(maps.gl_pathv[i], &status) == 0 && status.st_size > most) {
            most = status.st_size;
            largest = fab_path("%s", maps.gl_pathv[i]);
        }
    }
    globfree(&maps);
    return largest;
}

static bool add_time(json_t *figures, const char *name, const char *const *words, int runs)
{
    const double seconds = time_fabricade(words, runs);
    json_object_set_new(figures, name, json_real(seconds * 1000));
    return seconds >= 0;
}

bool measure_counted_runs(const struct subject *subject, json_t *figures, struct fab_error *error)
{
    const char *game = subject->game;
    const char *backend = subject->backend;
    const char *data = subject->data.text;
    const bool slow = strcmp(backend, "rtl") == 0;
    const int frames = slow ? 120 : 900;
    const struct fab_path count = fab_path("%d", frames);
    const struct fab_path map = largest_map(data);
    const struct fab_path picture = fab_path("%s.png", data);
    const char *const demo[] = {
        "play", game,       "--backend", backend,   "--display",        "none",   "--data",
        data,   "--frames", count.text,  "--input", subject->demo.text, "--json", NULL};
    const char *const start[] = {"play",   game, "--backend", backend, "--display", "none",
                                 "--data", data, "--frames",  "1",     NULL};
    const char *const check[] = {"check", game, "--data", data, NULL};
    const char *const render[] = {"map",   "render", map.text,     "--backend",
                                  backend, "-o",     picture.text, NULL};

    const double seconds = time_fabricade(demo, slow ? 1 : RUNS);
    json_object_set_new(figures, "frames_per_second", json_real(frames / seconds));
    return (seconds >= 0 && add_time(figures, "start_ms", start, RUNS) &&
            add_time(figures, "check_ms", check, RUNS) &&
            (map.text[0] == '\0' || add_time(figures, "map_render_ms", render, slow ? 1 : RUNS))) ||
           fab_fail(error, "it failed");
}
