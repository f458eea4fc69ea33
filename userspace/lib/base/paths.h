/* Where things are. The build folder has the layout of an installed prefix:
 *
 *     bin/fabricade
 *     libexec/fabricade/commands/NAME, games/NAME, plugins/NAME.so
 *     share/fabricade/games/NAME/, common/ */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include <fabricade/error.h>
#include <limits.h>

/** Returned by value, so that there is nothing to free. Too long a path comes back empty. */
struct fab_path {
    char text[PATH_MAX];
};

struct fab_path fab_path(const char *format, ...) FAB_PRINTF(1);

/** A path as one word for the shell, in quotes if it needs them. */
struct fab_path fab_shell_word(const char *path);

/** $FABRICADE_PREFIX, else the folder above this program that holds share/fabricade. */
const char *fab_prefix(void);

/** The data folder that comes with a game, with links resolved. */
struct fab_path fab_installed_data(const char *game);

/** The font, the menu's art and the sounds that all games share. */
struct fab_path fab_common_data(void);

/** Our folders in $XDG_DATA_HOME, $XDG_CONFIG_HOME and $XDG_CACHE_HOME. They may not exist yet. */
struct fab_path fab_data_home(void);
struct fab_path fab_config_home(void);
struct fab_path fab_cache_home(void);

/** A function or object of a plug-in, which stays loaded. Plug-ins hold what a board lacks or a
 *  quick start should not pay for: Verilator's models, SDL and VNC. */
void *fab_plugin_symbol(const char *plugin, const char *symbol, struct fab_error *error);

#endif
