/* Bytes through the control socket. Every answer must be a line of JSON. */
#include "fuzz/fuzz.h"
#include "fuzz/rig.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MOST_TURNS = 60, MOST_BYTES = 4096 };

static void seed_paths(const char *name, const char *rest)
{
    fuzz_seed_text(fab_path("get %s%s\nset %s%s 1\nwatch %s%s\nset %s%s \"a\"\nstep 2\n", name,
                            rest, name, rest, name, rest, name, rest)
                       .text);
}

static void prepare(void)
{
    struct fab_error error;
    rig.server = fab_server_open(FAB_LISTENER_HEADLESS, &error);
    fuzz_require(rig.server != NULL, "%s", error.message);
    fuzz_seed_text("status\npause\ntap start\nstep 3\npress right\nresume\nrelease right\n");
    fuzz_seed_text("pointer 320 200\ntap click\nstep 9\nrewind 0.1\nget\n# note\n\nquit force");
    fuzz_seed_text("load auto\nload a.save\nget tuning\n");
    const struct fab_game *game = rig.session.game;
    seed_paths(game->state->fields[0].name, "");
    for (const struct fab_property *property = game->properties;
         property != NULL && property->name != NULL; property++) {
        seed_paths(property->name, "");
        seed_paths(property->name, ".10.20");
    }
}

/* The owner of a game may have it write any file and open a port. A fuzzer may not. */
static bool handle_within_scratch(void *context, struct fab_client *client, char *request)
{
    return strchr(request, '/') != NULL || strstr(request, "vnc") != NULL ||
           fab_run_handle_request(context, client, request);
}

static void check_answers(int game)
{
    static char answers[8 << 20];
    size_t size = 0;
    for (ssize_t got;
         (got = recv(game, answers + size, sizeof answers - size, MSG_DONTWAIT)) > 0;) {
        size += (size_t)got;
    }
    for (const char *line = answers, *end;
         (end = memchr(line, '\n', size - (size_t)(line - answers))) != NULL; line = end + 1) {
        json_t *answer = json_loadb(line, (size_t)(end - line), 0, NULL);
        fuzz_require(json_object_size(answer) > 0, "not an answer: %.200s", line);
        json_decref(answer);
    }
}

static void try_input(const uint8_t *bytes, size_t size)
{
    struct fab_error error;
    rig_reset(size);
    rig.history = fab_history_create();
    const int game = fab_socket_connect(fab_server_path(rig.server), &error);
    fuzz_require(game >= 0 && send(game, bytes, size < MOST_BYTES ? size : MOST_BYTES, 0) >= 0,
                 "cannot reach the game");
    shutdown(game, SHUT_WR);
    int32_t turns = 0;
    do {
        fab_server_serve(rig.server, 0, -1, handle_within_scratch, &rig);
        if (!rig.leaving && (!rig.paused || rig.frame < rig.step_until)) {
            fab_run_frame(&rig);
        }
        fab_run_answer_waiting(&rig);
    } while (++turns < MOST_TURNS && !rig.leaving && fab_server_client(rig.server, 0) != NULL);
    check_answers(game);
    close(game);
    fab_server_close(rig.server);
    rig.server = fab_server_open(FAB_LISTENER_HEADLESS, &error);
    fuzz_require(rig.server != NULL, "%s", error.message);
    rig_check((uint32_t)size);
}

const struct fuzz_target fuzz_game_control = {prepare, try_input, true};
