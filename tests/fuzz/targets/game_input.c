/* Input files, read and then played. */
#include "fuzz/fuzz.h"
#include "fuzz/rig.h"

enum { FRAMES = 40 };

static void prepare(void)
{
    fuzz_seed_text("# frame  action\n0 version 1\n0 seed 7\n1 tap start\n3 press right\r\n"
                   "9 pointer 320 200\n10 tap click\n12 set player.x 100 # here\n20 back 5\n"
                   "22 press rewind\n25 release rewind\n30 restore 28b52ffd\n");
    fuzz_seed_text("0 tap pause\n1 tap down\n2 tap a\n3 tap a\n4 tap b\n5 tap key2\n6 press sw3\n");
}

static void try_input(const uint8_t *bytes, size_t size)
{
    struct fab_error error;
    rig_reset(size);
    if (!fab_script_read(&rig.script, fuzz_file(rig.options.input, bytes, size), &error)) {
        fuzz_require_named(&error, rig.options.input);
        return;
    }
    rig.history = rig.script.rewinds ? fab_history_create() : NULL;
    while (rig.frame < FRAMES && !rig.leaving) {
        fab_run_frame(&rig);
    }
    rig_check((uint32_t)size);
}

const struct fuzz_target fuzz_game_input = {prepare, try_input, true};
