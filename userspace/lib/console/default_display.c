#include "console/console.h"

#include "device/board.h"

#include <linux/major.h>
#include <linux/vt.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>
#include <xf86drm.h>

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value != NULL && value[0] != '\0';
}

static bool on_bare_console(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        struct stat file;
        if (fstat(fd, &file) == 0 && S_ISCHR(file.st_mode) && major(file.st_rdev) == TTY_MAJOR &&
            minor(file.st_rdev) <= MAX_NR_CONSOLES) {
            return true;
        }
    }
    return false;
}

enum fab_display_kind fab_default_display(void)
{
    if (!fab_on_board() && (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"))) {
        return FAB_DISPLAY_WINDOW;
    }
    /* A board with no bitstream has no card. */
    const bool has_card = access(DRM_DIR_NAME, F_OK) == 0;
    return has_card && (fab_on_board() || on_bare_console()) ? FAB_DISPLAY_DRM : FAB_DISPLAY_VNC;
}
