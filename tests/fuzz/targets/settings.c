/* settings.json */
#include "settings/settings.h"
#include "base/file.h"
#include "fuzz/fuzz.h"

static void prepare(void)
{
    struct fab_error error;
    fuzz_require(fab_make_folders(fab_config_home().text, &error), "%s", error.message);
    fuzz_seed_text("{\"version\": 1, \"volume\": 5, \"controls\": {\n"
                   "\"a\": [\"Space\", \"Z\", \"1\"],\n\"start\": \"Enter\",\n\"pause\": []}}\n");
}

static void try_input(const uint8_t *bytes, size_t size)
{
    struct fab_error error;
    struct fab_settings settings;
    fuzz_file(fab_settings_path().text, bytes, size);
    if (!fab_settings_load(&settings, &error)) {
        fuzz_require_named(&error, "settings.json");
    }
    fuzz_require(settings.volume >= 0 && settings.volume <= FAB_FULL_VOLUME, "volume %d",
                 settings.volume);
}

const struct fuzz_target fuzz_settings = {prepare, try_input, true};
