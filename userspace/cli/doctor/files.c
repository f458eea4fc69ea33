/* Fonts, settings, the place for saves, and on a board the key for ssh. */
#include "device/board.h"
#include "report.h"
#include "settings/settings.h"
#include "text/font.h"

#include <errno.h>
#include <libgen.h>
#include <linux/magic.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

static void examine_settings(struct report *report)
{
    struct fab_error error;
    struct fab_settings settings;
    const struct fab_path path = fab_settings_path();
    if (!fab_settings_load(&settings, &error)) {
        report_add(report, "settings", BROKEN, "Mend the file or delete it; see docs/controls.md.",
                   "%s", error.message);
    } else {
        report_add(report, "settings", FINE, NULL, "%s%s", path.text,
                   access(path.text, F_OK) == 0 ? "" : " (not written yet)");
    }
}

static void examine_saves(struct report *report)
{
    const struct fab_path home = fab_data_home();
    struct fab_path copy = home;
    char *folder = copy.text;
    while (access(folder, F_OK) != 0 && errno == ENOENT && strlen(folder) > 1) {
        folder = dirname(folder);
    }
    struct statfs disk;
    if (access(folder, W_OK | X_OK) != 0 || statfs(folder, &disk) != 0) {
        report_add(report, "saves", BROKEN, "Set $XDG_DATA_HOME to a folder that you can write.",
                   "%s: %s", folder, strerror(errno));
    } else if (disk.f_bavail == 0) {
        report_add(report, "saves", BROKEN, "Free some space.", "%s: the disk is full", folder);
    } else if (fab_on_board() && (statfs("/data", &disk) != 0 || disk.f_type != EXT4_SUPER_MAGIC)) {
        report_add(report, "saves", BROKEN, "See `dmesg` for the card's faults, or write it anew.",
                   "/data is not mounted, so nothing outlasts a reboot");
    } else {
        report_add(report, "saves", FINE, NULL, "%s", home.text);
    }
}

static void examine_ssh(struct report *report)
{
    static const char keys[] = "/home/player/.ssh/authorized_keys";
    struct stat file;
    if (stat(keys, &file) == 0 && file.st_size > 0) {
        report_add(report, "ssh", FINE, NULL, "%s", keys);
    } else {
        report_add(report, "ssh", ABSENT,
                   "Put your public key (*.pub) on the card's FAT partition and boot again.",
                   "no key may log in");
    }
}

void examine_files(struct report *report)
{
    struct fab_error error;
    if (fab_text_prepare(&error)) {
        report_add(report, "data", FINE, NULL, "%s/share/fabricade", fab_prefix());
    } else {
        report_add(report, "data", BROKEN, "Run `make`, or `make install` again.", "%s",
                   error.message);
    }
    examine_settings(report);
    examine_saves(report);
    if (fab_on_board()) {
        examine_ssh(report);
    }
}
