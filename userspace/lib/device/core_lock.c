/* Offers and wishes are locks on two bytes of the device, so a killed process leaves neither. */
#include "device/core_lock.h"

#include "base/command.h"
#include "base/paths.h"
#include "device/board.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

enum { OFFERED, WANTED };
enum { PATIENCE_SECONDS = 20, RETRY_MICROSECONDS = 2000 };

/* The process that makes the offer must not take its own use of the core for a wish. */
static bool makes_offers;

static void raise_flag(int device, off_t flag, bool raised)
{
    fcntl(device, F_OFD_SETLK,
          &(struct flock){.l_type = raised ? F_RDLCK : F_UNLCK, .l_start = flag, .l_len = 1});
}

static bool others_raise(int device, off_t flag)
{
    struct flock probe = {.l_type = F_WRLCK, .l_start = flag, .l_len = 1};
    return fcntl(device, F_OFD_GETLK, &probe) == 0 && probe.l_type != F_UNLCK;
}

/* On failure errno is as flock's. */
static bool try_to_lock(int device)
{
    raise_flag(device, WANTED, !makes_offers);
    const double deadline = fab_seconds() + PATIENCE_SECONDS;
    for (;;) {
        /* Asked first, because the holder withdraws its offer only after it has let go. */
        const bool offered = !makes_offers && others_raise(device, OFFERED);
        if (flock(device, LOCK_EX | LOCK_NB) == 0) {
            return true;
        }
        if (errno != EWOULDBLOCK || !offered || fab_seconds() > deadline) {
            return false;
        }
        usleep(RETRY_MICROSECONDS);
    }
}

/* The kernel lists each flock with its holder. 0 if that cannot be told. */
static long lock_holder(int device)
{
    struct stat status;
    FILE *locks = fopen("/proc/locks", "re");
    if (locks == NULL) {
        return 0;
    }
    long holder = 0;
    if (fstat(device, &status) == 0) {
        const struct fab_path node =
            fab_path(" %02x:%02x:%llu ", major(status.st_dev), minor(status.st_dev),
                     (unsigned long long)status.st_ino);
        for (char line[256]; holder == 0 && fgets(line, sizeof line, locks) != NULL;) {
            const char *access_kind = strstr(line, "WRITE ");
            if (access_kind != NULL && strstr(line, node.text) != NULL) {
                holder = strtol(access_kind + strlen("WRITE "), NULL, 10);
            }
        }
    }
    fclose(locks);
    return holder;
}

bool fab_core_lock(int device, const char *core, struct fab_error *error)
{
    if (try_to_lock(device)) {
        return true;
    }
    if (errno != EWOULDBLOCK) {
        return fab_fail_errno(error, "the %s core's lock", core);
    }
    const long holder = lock_holder(device);
    return holder > 0 ? fab_fail(error, "the %s core is held by process %ld", core, holder)
                      : fab_fail(error, "the %s core is held by another process", core);
}

int fab_core_open_offer(const char *core)
{
    const int number = fab_uio_number(core);
    makes_offers = true;
    return number < 0 ? -1 : open(fab_path("/dev/uio%d", number).text, O_RDWR | O_CLOEXEC);
}

void fab_core_offer(int offer, bool offering)
{
    raise_flag(offer, OFFERED, offering);
}

bool fab_core_is_wanted(int offer)
{
    return others_raise(offer, WANTED);
}
