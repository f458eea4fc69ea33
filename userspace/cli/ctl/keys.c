/* `fabricade ctl keys`. A terminal reports no releases, so a key is held until its repeats stop. */
#include "keys.h"

#include "base/command.h"

#include <fabricade/input.h>
#include <poll.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* A held key's first repeat comes late, and the rest come quickly. */
static const double first_hold = 0.3;
static const double repeat_hold = 0.1;

enum { POLL_MS = 10 };

static const struct key {
    const char *bytes;
    enum fab_control control;
} keys[] = {
    {"\033[A", FAB_UP},   {"\033[B", FAB_DOWN}, {"\033[C", FAB_RIGHT}, {"\033[D", FAB_LEFT},
    {"\033OA", FAB_UP},   {"\033OB", FAB_DOWN}, {"\033OC", FAB_RIGHT}, {"\033OD", FAB_LEFT},
    {"w", FAB_UP},        {"s", FAB_DOWN},      {"d", FAB_RIGHT},      {"a", FAB_LEFT},
    {" ", FAB_A},         {"z", FAB_A},         {"x", FAB_B},          {"c", FAB_X},
    {"v", FAB_Y},         {"q", FAB_L},         {"f", FAB_R},          {"\n", FAB_START},
    {"\r", FAB_START},    {"e", FAB_START},     {"\t", FAB_SELECT},    {"p", FAB_PAUSE},
    {"\177", FAB_REWIND}, {"r", FAB_REWIND},
};

struct keyboard {
    int game;
    double release_times[FAB_CONTROL_COUNT]; /* 0 where the control is not held */
};

static void release(struct keyboard *keyboard, enum fab_control control)
{
    if (keyboard->release_times[control] != 0) {
        keyboard->release_times[control] = 0;
        dprintf(keyboard->game, "release %s\n", fab_control_name(control));
    }
}

static void press(struct keyboard *keyboard, enum fab_control control)
{
    const double now = fab_seconds();
    const bool repeats = keyboard->release_times[control] != 0;
    if (control <= FAB_RIGHT) {
        release(keyboard, control ^ 1); /* the opposite way */
    } else if (control != FAB_REWIND) {
        /* Each stroke of a button is a new press. It also stops the arrow's repeats, so the arrow
         * is held on through the jump. */
        release(keyboard, control);
        for (enum fab_control way = FAB_LEFT; way <= FAB_RIGHT; way++) {
            keyboard->release_times[way] += keyboard->release_times[way] != 0 ? first_hold : 0;
        }
    }
    if (keyboard->release_times[control] == 0) {
        dprintf(keyboard->game, "press %s\n", fab_control_name(control));
    }
    const bool continues = repeats && keyboard->release_times[control] != 0;
    keyboard->release_times[control] = now + (continues ? repeat_hold : first_hold);
}

/* The result is how many bytes the key took. */
static size_t take_key(struct keyboard *keyboard, const char *bytes)
{
    for (size_t i = 0; i < FAB_COUNT(keys); i++) {
        const size_t length = strlen(keys[i].bytes);
        if (strncasecmp(bytes, keys[i].bytes, length) == 0) {
            press(keyboard, keys[i].control);
            return length;
        }
    }
    if (bytes[0] >= '1' && bytes[0] <= '8') {
        press(keyboard, FAB_SLOT1 + (bytes[0] - '1'));
    } else if (strcmp(bytes, "\033") == 0) {
        press(keyboard, FAB_PAUSE);
    }
    return bytes[0] == '\033' ? strlen(bytes) : 1;
}

static void relay(struct keyboard *keyboard)
{
    while (!fab_interrupted()) {
        struct pollfd waits[] = {{STDIN_FILENO, POLLIN, 0}, {keyboard->game, POLLIN, 0}};
        char bytes[1024] = "";
        poll(waits, FAB_COUNT(waits), POLL_MS);
        if (waits[0].revents != 0 && read(STDIN_FILENO, bytes, sizeof bytes - 1) <= 0) {
            return;
        }
        for (const char *at = bytes; *at != '\0';) {
            at += take_key(keyboard, at);
        }
        if (waits[1].revents != 0 && read(keyboard->game, bytes, sizeof bytes) <= 0) {
            return;
        }
        for (enum fab_control control = 0; control < FAB_CONTROL_COUNT; control++) {
            if (keyboard->release_times[control] < fab_seconds()) {
                release(keyboard, control);
            }
        }
    }
}

int play_by_keys(int game)
{
    struct termios usual;
    if (tcgetattr(STDIN_FILENO, &usual) != 0) {
        fab_notice("`ctl keys` needs a terminal; over ssh, use `ssh -t`");
        return FAB_EXIT_FAILED;
    }
    struct termios unbuffered = usual;
    unbuffered.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    unbuffered.c_cc[VMIN] = 1;
    unbuffered.c_cc[VSUSP] = _POSIX_VDISABLE;
    fab_catch_interrupts();
    tcsetattr(STDIN_FILENO, TCSANOW, &unbuffered);
    fab_notice(
        "arrows or WASD move; Space is a; X, C, V are b, x, y; Q, F are l, r; Enter is start; "
        "Tab is select; P pauses; R rewinds; Ctrl-C ends");

    struct keyboard keyboard = {.game = game};
    relay(&keyboard);
    for (enum fab_control control = 0; control < FAB_CONTROL_COUNT; control++) {
        release(&keyboard, control);
    }
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
    return FAB_EXIT_DONE;
}
