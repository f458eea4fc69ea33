/* The player's settings, in $XDG_CONFIG_HOME/fabricade/settings.json (docs/controls.md). */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "base/paths.h"
#include "input/bindings.h"

enum { FAB_FULL_VOLUME = 10 };

struct fab_settings {
    int32_t volume;
    struct fab_bindings bindings;
};

struct fab_path fab_settings_path(void);

struct fab_settings fab_default_settings(void);

/** With no file it gives the defaults. With a broken one it gives them too, and fails. */
bool fab_settings_load(struct fab_settings *settings, struct fab_error *error);

/** Change the file as it is now, which an editor or another game may have changed too. This and
 *  the next fail rather than replace a broken one. */
bool fab_settings_store_volume(int32_t volume, struct fab_error *error);

/** Store the controls whose keys differ from `known`, and bring that up to date. */
bool fab_settings_store_bindings(struct fab_bindings *known, const struct fab_bindings *bindings,
                                 struct fab_error *error);

#endif
