#include "control/screen_lock.h"

#include "base/command.h"
#include "control/socket.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 20, RETRY_MICROSECONDS = 2000, PATIENT_MICROSECONDS = 50000 };

/* False only if the holder refuses. One that is still starting or already leaving cannot answer. */
static bool ask_to_yield(int lock, struct fab_error *error)
{
    struct fab_path socket = {""};
    if (pread(lock, socket.text, sizeof socket.text - 1, 0) <= 0) {
        return true;
    }
    json_t *answer = fab_socket_ask(socket.text, "yield", PATIENCE_SECONDS, error);
    const char *refusal = json_string_value(json_object_get(answer, "error"));
    const bool willing =
        refusal == NULL || fab_fail(error, "the game on this display stays: %s", refusal);
    json_decref(answer);
    return willing;
}

int fab_screen_lock_take(const char *display, bool patient, struct fab_error *error)
{
    struct fab_path folder;
    if (!fab_runtime_folder(&folder, error)) {
        return -1;
    }
    const struct fab_path path = fab_path("%s/%s.lock", folder.text, display);
    const int lock = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0) {
        fab_fail_errno(error, "%s", path.text);
        return -1;
    }
    const double deadline = fab_seconds() + PATIENCE_SECONDS;
    /* The patient let whoever asked for the display have the first try. */
    usleep(patient ? PATIENT_MICROSECONDS : 0);
    while (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        const bool hopeful = ((patient || fab_seconds() < deadline) && !fab_interrupted()) ||
                             fab_fail(error, "the game on the %s display does not leave", display);
        if (!hopeful || (!patient && !ask_to_yield(lock, error))) {
            close(lock);
            return -1;
        }
        usleep(patient ? PATIENT_MICROSECONDS : RETRY_MICROSECONDS);
    }
    fab_screen_lock_sign(lock, "");
    return lock;
}

void fab_screen_lock_sign(int lock, const char *socket_path)
{
    /* Newcomers have other working folders. */
    struct fab_path absolute = {""};
    const char *signature = realpath(socket_path, absolute.text) != NULL ? absolute.text : "";
    if (pwrite(lock, signature, strlen(signature) + 1, 0) < 0) {
        fab_notice("other games will not be able to ask for this display");
    }
}
