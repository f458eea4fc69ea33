#include "replay/recorder.h"

#include "base/file.h"
#include "replay/script.h"

#include <fcntl.h>
#include <inttypes.h>

bool fab_recorder_open(struct fab_recorder *recorder, const char *path, const char *game,
                       uint32_t seed, struct fab_error *error)
{
    /* The file goes into place with its heading, and then grows through a second descriptor. */
    struct fab_output output;
    if (!fab_output_open(&output, path, error)) {
        return false;
    }
    fprintf(output.stream, "# A recording of %s\n0 version %d\n0 seed %u\n", game,
            FAB_SCRIPT_VERSION, seed);
    *recorder =
        (struct fab_recorder){fdopen(fcntl(fileno(output.stream), F_DUPFD_CLOEXEC, 0), "a"), path};
    if (recorder->stream == NULL) {
        fab_fail_errno(error, "%s: cannot write", path);
        fab_output_discard(&output);
        return false;
    }
    return fab_output_commit(&output, error);
}

void fab_recorder_add(struct fab_recorder *recorder, int64_t frame, const struct fab_action *action)
{
    if (recorder->stream != NULL) {
        fprintf(recorder->stream, "%" PRId64 " ", frame);
        fab_action_print(action, recorder->stream);
        putc('\n', recorder->stream);
        fflush(recorder->stream);
    }
}

bool fab_recorder_close(struct fab_recorder *recorder, int64_t frames, struct fab_error *error)
{
    FILE *stream = recorder->stream;
    if (stream == NULL) {
        return true;
    }
    recorder->stream = NULL;
    fprintf(stream, "# It ended after %" PRId64 " frames.\n", frames);
    const bool lost = ferror(stream);
    return (fclose(stream) == 0 && !lost) ||
           fab_fail(error, "%s: part of the recording could not be written", recorder->path);
}
