#include "base/paths.h"

#include <dlfcn.h>
#include <pthread.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct fab_path fab_path(const char *format, ...)
{
    struct fab_path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    va_end(arguments);
    return path;
}

struct fab_path fab_shell_word(const char *path)
{
    if (strpbrk(path, " !\"#$&'()*;<>?[\\]`{|}~") == NULL) {
        return fab_path("%s", path);
    }
    struct fab_path word = {"'"};
    for (const char *quote; (quote = strchr(path, '\'')) != NULL; path = quote + 1) {
        word = fab_path("%s%.*s'\\''", word.text, (int)(quote - path), path);
    }
    return fab_path("%s%s'", word.text, path);
}

static struct fab_path prefix;

static void find_prefix(void)
{
    const char *given = getenv("FABRICADE_PREFIX");
    if (given != NULL && given[0] != '\0') {
        prefix = fab_path("%s", given);
    } else if (realpath("/proc/self/exe", prefix.text) != NULL) {
        for (char *slash; (slash = strrchr(prefix.text, '/')) != NULL;) {
            *slash = '\0';
            if (access(fab_path("%s/share/fabricade", prefix.text).text, F_OK) == 0) {
                break;
            }
        }
    }
}

const char *fab_prefix(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_prefix);
    return prefix.text;
}

struct fab_path fab_installed_data(const char *game)
{
    const struct fab_path path = fab_path("%s/share/fabricade/games/%s", fab_prefix(), game);
    struct fab_path resolved;
    return realpath(path.text, resolved.text) != NULL ? resolved : path;
}

struct fab_path fab_common_data(void)
{
    return fab_path("%s/share/fabricade/common", fab_prefix());
}

static struct fab_path xdg_folder(const char *variable, const char *under_home)
{
    /* The XDG specification says to ignore a relative path. */
    const char *base = getenv(variable);
    if (base != NULL && base[0] == '/') {
        return fab_path("%s/fabricade", base);
    }
    const char *home = getenv("HOME");
    if (home == NULL) {
        const struct passwd *user = getpwuid(getuid());
        home = user != NULL ? user->pw_dir : "";
    }
    return fab_path("%s/%s/fabricade", home, under_home);
}

struct fab_path fab_data_home(void)
{
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

struct fab_path fab_config_home(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

struct fab_path fab_cache_home(void)
{
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

void *fab_plugin_symbol(const char *plugin, const char *symbol, struct fab_error *error)
{
    const struct fab_path path =
        fab_path("%s/libexec/fabricade/plugins/%s.so", fab_prefix(), plugin);
    if (access(path.text, F_OK) != 0) {
        fab_fail(error, "'%s' is not part of this build; on a PC, `make` builds it", plugin);
        return NULL;
    }
    void *handle = dlopen(path.text, RTLD_NOW | RTLD_LOCAL);
    void *address = handle != NULL ? dlsym(handle, symbol) : NULL;
    if (address == NULL) {
        fab_fail(error, "%s", dlerror());
    }
    return address;
}
