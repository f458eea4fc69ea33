/* Usage: fuzzer --target=NAME[-GAME] --scratch=DIR [libFuzzer's arguments], in the project's root.
 * The seeds go to DIR/seeds. tests/fuzz/run is the way to call it. */
#include "fuzz/fuzz.h"
#include "fuzz/rig.h"

#include "base/file.h"

#include <dlfcn.h>
#include <glob.h>
#include <sanitizer/lsan_interface.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerInitialize(const int *argc, char *const *const *argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned int seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

enum { LARGEST_SEED = 256 << 10 };

static const struct fuzz_target *target;
static struct fab_path project;

void fuzz_stop(const char *format, ...)
{
    struct fab_error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    /* Standard error is closed, to keep the games' own messages out of the log. */
    __sanitizer_report_error_summary(fab_path("BROKEN: %s", error.message).text);
    abort();
}

void fuzz_require_named(const struct fab_error *error, const char *name)
{
    fuzz_require(strstr(error->message, name) != NULL, "'%s' does not name %s", error->message,
                 name);
}

struct fab_path fuzz_source(const char *name)
{
    return fab_path("%s/%s", project.text, name);
}

const char *fuzz_file(const char *name, const void *bytes, size_t size)
{
    /* A new file each time, because ext4 syncs one that is cut and written again. */
    unlink(name);
    FILE *file = fopen(name, "we");
    fuzz_require(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
                 "%s: cannot write", name);
    return name;
}

void fuzz_seed(const void *bytes, size_t size)
{
    static int32_t count;
    fuzz_file(fab_path("seeds/%d", count++).text, bytes, size);
}

void fuzz_seed_text(const char *text)
{
    fuzz_seed(text, strlen(text));
}

void fuzz_seed_files(const char *pattern)
{
    glob_t found;
    fuzz_require(glob(fuzz_source(pattern).text, GLOB_BRACE, NULL, &found) == 0,
                 "%s: no such seeds", pattern);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct fab_error error;
        size_t size;
        char *bytes = fab_read_file(found.gl_pathv[i], LARGEST_SEED, &size, &error);
        if (bytes != NULL) {
            fuzz_seed(bytes, size);
        }
        free(bytes);
    }
    globfree(&found);
}

static const char *argument(char *const *argv, const char *name)
{
    while (*++argv != NULL && strncmp(*argv, name, strlen(name)) != 0) {
    }
    fuzz_require(*argv != NULL, "%s is missing; use tests/fuzz/run", name);
    return *argv + strlen(name);
}

static void enter_scratch(const char *folder)
{
    static const char *const homes[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"};
    struct fab_error error;
    fuzz_require(getcwd(project.text, sizeof project.text) != NULL && chdir(folder) == 0 &&
                     fab_make_folders("seeds", &error),
                 "%s: cannot work there", folder);
    for (size_t i = 0; i < FAB_COUNT(homes); i++) {
        setenv(homes[i], folder, 1);
    }
    setenv("FABRICADE_SOCKET", "socket", 1);
}

int LLVMFuzzerInitialize(const int *argc, char *const *const *argv)
{
    (void)argc;
    struct fab_path symbol = fab_path("fuzz_%s", argument(*argv, "--target="));
    enter_scratch(argument(*argv, "--scratch="));
    /* What is set up here lasts to the end. */
    __lsan_disable();
    char *game = strchr(symbol.text, '-');
    if (game != NULL) {
        *game++ = '\0';
        rig_open(game);
    }
    target = dlsym(RTLD_DEFAULT, symbol.text);
    fuzz_require(target != NULL, "%s: no such target", symbol.text);
    target->prepare();
    __lsan_enable();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    target->try_input(bytes, size);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned int seed)
{
    const size_t changed =
        target->reads_text && seed % 4 != 0 ? fuzz_mutate_text(bytes, size, capacity, seed) : 0;
    return changed != 0 ? changed : LLVMFuzzerMutate(bytes, size, capacity);
}
