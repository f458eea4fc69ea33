/* `fabricade ctl`: carries lines to the running game, and its answers back. */
#include "keys.h"

#include "base/command.h"
#include "base/file.h"
#include "control/socket.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static const char help[] =
    "Usage: fabricade ctl [--pid N] VERB\n"
    "Drive the running game. Each verb answers in JSON once it has taken effect.\n"
    "\n"
    "  status | pause | resume | step N | reload | quit [force]\n"
    "  press CONTROL | release CONTROL | tap CONTROL | pointer X Y\n"
    "  get [PATH] | set PATH VALUE | watch [PATH]     PATH as in player.x\n"
    "  screenshot FILE.png | save [SLOT] | load [SLOT] | rewind SECONDS\n"
    "  vnc on|off    mirror the screen, with input\n"
    "  keys          play from this terminal's keyboard\n"
    "  -             a request a line from standard input, an answer a line\n"
    "\n"
    "It reaches $FABRICADE_SOCKET, else the game on the screen, else the newest. --pid picks one.\n"
    "Example: fabricade ctl set player.x 320\n";

/* Pass an answer on, and return the exit status that it calls for. */
static int take_answer(const char *line, size_t length, bool quiet)
{
    if (!quiet) {
        fwrite(line, 1, length, stdout);
    }
    static const char failure[] = "{\"error\"";
    if (strncmp(line, failure, strlen(failure)) != 0) {
        return FAB_EXIT_DONE;
    }
    json_t *answer = json_loadb(line, length, 0, NULL);
    const bool misused = json_is_true(json_object_get(answer, "usage"));
    fab_notice("%s", json_string_value(json_object_get(answer, "error")) ?: line);
    json_decref(answer);
    return misused ? FAB_EXIT_USAGE : FAB_EXIT_FAILED;
}

struct answers {
    char *bytes;
    size_t size;
    int64_t count;
    int status;
    bool quiet;
};

/* False once the game has closed the connection, or nobody reads the answers. */
static bool receive(int game, struct answers *answers)
{
    enum { CHUNK = 65536 };
    char *bytes = realloc(answers->bytes, answers->size + CHUNK);
    if (bytes == NULL) {
        return false;
    }
    answers->bytes = bytes;
    const ssize_t got = read(game, bytes + answers->size, CHUNK);
    if (got <= 0) {
        return got < 0 && errno == EINTR;
    }
    const char *line = bytes;
    const char *const last = bytes + answers->size + got;
    for (const char *end = bytes + answers->size;
         (end = memchr(end, '\n', (size_t)(last - end))) != NULL; line = ++end) {
        const int status = take_answer(line, (size_t)(end + 1 - line), answers->quiet);
        answers->status = status != FAB_EXIT_DONE ? status : answers->status;
        answers->count++;
    }
    answers->size = (size_t)(last - line);
    memmove(bytes, line, answers->size);
    return fflush(stdout) == 0;
}

static int ask(int game, const char *request, bool quiet)
{
    struct answers answers = {.quiet = quiet};
    dprintf(game, "%s\n", request);
    shutdown(game, SHUT_WR);
    while (receive(game, &answers)) {
    }
    free(answers.bytes);
    if (answers.count == 0) {
        fab_notice("the game ended without an answer");
        return FAB_EXIT_FAILED;
    }
    return answers.status;
}

struct tally {
    int64_t requests;
    bool in_line; /* past its first word's start */
};

/* Blank lines and comments get no answer. */
static void count_requests(struct tally *tally, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        const bool starts = !tally->in_line && strchr(" \t\r\n", bytes[i]) == NULL;
        tally->requests += starts && bytes[i] != '#';
        tally->in_line = starts || (tally->in_line && bytes[i] != '\n');
    }
}

/* Both ways at once, so that neither a long script nor its answers can fill a pipe and jam. */
static int relay_lines(int game)
{
    struct answers answers = {0};
    struct tally tally = {0};
    char requests[16384];
    size_t start = 0;
    size_t end = 0;
    bool more = true;
    for (bool open = true; open;) {
        struct pollfd waits[] = {{more && start == end ? STDIN_FILENO : -1, POLLIN, 0},
                                 {game, start < end ? POLLIN | POLLOUT : POLLIN, 0}};
        poll(waits, FAB_COUNT(waits), -1);
        if (waits[0].revents != 0) {
            const ssize_t got = read(STDIN_FILENO, requests, sizeof requests);
            start = 0;
            end = got > 0 ? (size_t)got : 0;
            count_requests(&tally, requests, end);
            more = got > 0 || (got < 0 && errno == EINTR);
            if (!more) {
                shutdown(game, SHUT_WR);
            }
        }
        const ssize_t sent =
            start < end ? send(game, requests + start, end - start, MSG_DONTWAIT) : 0;
        start += sent > 0 ? (size_t)sent : 0;
        open = !(waits[1].revents & ~POLLOUT) || receive(game, &answers);
    }
    free(answers.bytes);
    if (answers.count < tally.requests && !ferror(stdout)) {
        fab_notice("the game ended before it had answered every request");
        return FAB_EXIT_FAILED;
    }
    return answers.status;
}

static int screenshot_to_output(int game)
{
    struct fab_error error;
    struct fab_path folder;
    if (!fab_runtime_folder(&folder, &error)) {
        return fab_report(&error);
    }
    const struct fab_path path = fab_path("%s/screenshot-%d.png", folder.text, (int)getpid());
    const int status = ask(game, fab_path("screenshot %s", path.text).text, true);
    if (status != FAB_EXIT_DONE) {
        return status;
    }
    size_t size;
    char *bytes = fab_read_file(path.text, INT32_MAX, &size, &error);
    unlink(path.text);
    const bool written = bytes != NULL && fab_write_file("-", bytes, size, &error);
    free(bytes);
    return written ? FAB_EXIT_DONE : fab_report(&error);
}

/* The value in `--name VALUE` or `--name=VALUE`; NULL if the word at *index is something else. */
static const char *take_option(const char *name, char **argv, int *index)
{
    const char *word = argv[*index];
    if (strcmp(word, name) == 0) {
        return argv[*index + 1] != NULL ? argv[++*index] : "";
    }
    const size_t length = strlen(name);
    return strncmp(word, name, length) == 0 && word[length] == '=' ? word + length + 1 : NULL;
}

/* Not argp: a value such as -3 is no option. The running game has chosen its back end already, and
 * always answers in JSON. The result is for the caller to free. */
static char *join_words(int argc, char **argv, int64_t *pid)
{
    char *request = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&request, &size);
    for (int i = 1, words = 0; stream != NULL && i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || (words < 2 && fab_asks_for_help(argv[i])) ||
            (words == 0 && strcmp(argv[i], "help") == 0)) {
            fputs(help, stdout);
            exit(FAB_EXIT_DONE);
        }
        const char *value = take_option("--pid", argv, &i);
        if (value != NULL) {
            if (!fab_parse_integer(value, 1, INT32_MAX, pid)) {
                fab_notice("--pid takes a game's process id");
                exit(FAB_EXIT_USAGE);
            }
        } else if (take_option("--backend", argv, &i) == NULL && strcmp(argv[i], "--json") != 0) {
            fputs(words++ > 0 ? " " : "", stream);
            for (const char *at = argv[i][0] != '\0' || words < 3 ? argv[i] : "\"\""; *at; at++) {
                putc(*at == '\n' ? ' ' : *at, stream);
            }
        }
    }
    if (stream != NULL) {
        fclose(stream);
    }
    return request;
}

/* The game would not answer it. */
static bool is_blank(const char *request)
{
    const char first = request[strspn(request, " \t\r")];
    return first == '\0' || first == '#';
}

int main(int argc, char **argv)
{
    int64_t pid = 0;
    char *request = join_words(argc, argv, &pid);
    if (request == NULL || is_blank(request)) {
        free(request);
        fputs(help, stderr);
        return FAB_EXIT_USAGE;
    }
    signal(SIGPIPE, SIG_IGN);
    struct fab_error error;
    const int game = fab_socket_find((int32_t)pid, &error);
    const int status = game < 0                               ? fab_report(&error)
                       : strcmp(request, "-") == 0            ? relay_lines(game)
                       : strcmp(request, "keys") == 0         ? play_by_keys(game)
                       : strcmp(request, "screenshot -") == 0 ? screenshot_to_output(game)
                                                              : ask(game, request, false);
    free(request);
    return status;
}
