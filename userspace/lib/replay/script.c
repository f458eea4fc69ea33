#include "replay/script.h"

#include "base/command.h"
#include "base/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool add_line(struct fab_script *script, size_t *capacity,
                     const struct fab_script_line *line, struct fab_error *error)
{
    const struct fab_action *action = &line->action;
    if (action->kind == FAB_ACTION_VERSION) {
        script->is_recording = true;
        return action->number == FAB_SCRIPT_VERSION ||
               fab_fail(error, "version %" PRId64 " needs a newer Fabricade", action->number);
    }
    if (action->kind == FAB_ACTION_SEED) {
        script->has_seed = true;
        script->seed = (uint32_t)action->number;
        return line->frame == 0 || fab_fail(error, "the seed can only be given at frame 0");
    }
    script->rewinds |= action->kind == FAB_ACTION_BACK || action->control == FAB_REWIND;
    if (script->count == FAB_MOST_ACTIONS) {
        return fab_fail(error, "an input file holds at most %d actions", FAB_MOST_ACTIONS);
    }
    if (script->count == *capacity) {
        *capacity = *capacity * 2 + 256;
        struct fab_script_line *lines = reallocarray(script->lines, *capacity, sizeof *lines);
        if (lines == NULL) {
            return fab_fail_errno(error, "cannot hold this line");
        }
        script->lines = lines;
    }
    script->lines[script->count++] = *line;
    return true;
}

static bool parse_line(char *text, const char *frame, struct fab_script_line *line,
                       struct fab_error *error)
{
    if (!fab_parse_integer(frame, 0, INT64_MAX, &line->frame)) {
        return fab_fail(
            error, "a line starts with a frame number, as in '10 press start', not '%s'", frame);
    }
    const char *verb = fab_take_word(&text);
    return fab_action_parse(verb, text, &line->action, error);
}

static int by_frame(const void *left, const void *right)
{
    const struct fab_script_line *a = left;
    const struct fab_script_line *b = right;
    return a->frame != b->frame ? (a->frame > b->frame) - (a->frame < b->frame)
                                : a->number - b->number;
}

bool fab_script_read(struct fab_script *script, const char *path, struct fab_error *error)
{
    size_t size;
    size_t capacity = 0;
    *script = (struct fab_script){.text = fab_read_text(path, FAB_LARGEST_SCRIPT, &size, error)};
    if (script->text == NULL) {
        return false;
    }
    struct fab_script_line line = {0};
    for (char *rest = script->text; *rest != '\0';) {
        char *text = rest;
        char *end = text + strcspn(text, "\r\n");
        rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        *end = '\0';
        line.number++;
        const char *frame = fab_take_word(&text);
        if (frame[0] != '\0' && frame[0] != '#' &&
            !(parse_line(text, frame, &line, error) && add_line(script, &capacity, &line, error))) {
            return fab_fail(error, "%s:%d: %s", path, line.number, error->message);
        }
    }
    if (script->count > 0) {
        qsort(script->lines, script->count, sizeof *script->lines, by_frame);
    }
    return true;
}

void fab_script_free(struct fab_script *script)
{
    free(script->text);
    free(script->lines);
    *script = (struct fab_script){0};
}

const struct fab_script_line *fab_script_next(struct fab_script *script, int64_t frame)
{
    const bool due = script->next < script->count && script->lines[script->next].frame <= frame;
    return due ? &script->lines[script->next++] : NULL;
}
