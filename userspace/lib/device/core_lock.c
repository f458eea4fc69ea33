/* Offers and wishes are locks on two bytes of the device, so a killed process leaves neither. */
#include "device/core_lock.h"

#include "base/command.h"
#include "base/paths.h"
#include "device/board.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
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

bool fab_core_lock(int device)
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
