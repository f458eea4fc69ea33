/* Saves. An input is a save's content, and is packed here, so that changes get past the checksum.
 * It is also tried as a file. */
#include "fuzz/fuzz.h"
#include "fuzz/rig.h"

#include <stdlib.h>
#include <zstd.h>

static void prepare(void)
{
    for (size_t moment = 0; moment < RIG_MOMENTS; moment += 3) {
        struct fab_error error;
        struct fab_bytes save;
        rig_reset(moment);
        struct fab_snapshot *snapshot = fab_snapshot_create(&rig.session, &error);
        fuzz_require(fab_save_encode(rig.session.game, snapshot, &save, &error), "%s",
                     error.message);
        const size_t size = ZSTD_getFrameContentSize(save.bytes, save.size);
        void *content = malloc(size);
        fuzz_seed(content, ZSTD_decompress(content, size, save.bytes, save.size));
        fuzz_seed(save.bytes, save.size);
        free(content);
        free(save.bytes);
        free(snapshot);
    }
}

static void try_input(const uint8_t *bytes, size_t size)
{
    struct fab_error error;
    struct fab_bytes save = {malloc(ZSTD_compressBound(size)), 0};
    save.size = ZSTD_compress(save.bytes, ZSTD_compressBound(size), bytes, size, -5);
    rig_reset(1);
    const struct fab_bytes as_a_file = {(uint8_t *)bytes, size};
    if (!fab_save_restore(&rig.session, "1.save", size > 0 && bytes[0] == '{' ? save : as_a_file,
                          &error)) {
        fuzz_require_named(&error, "1.save");
    }
    rig_play((uint32_t)size, 20);
    rig_check((uint32_t)save.size);
    free(save.bytes);
}

const struct fuzz_target fuzz_game_save = {prepare, try_input, true};
