#include "replay/action.h"

#include "base/command.h"
#include "input/bindings.h"

#include <fabricade/draw.h>
#include <inttypes.h>
#include <string.h>

static const char blanks[] = " \t\r\n";
static const char *const verbs[] = {"press", "release", "tap",  "pointer", "set",
                                    "back",  "restore", "seed", "version"};

char *fab_take_word(char **line)
{
    char *word = *line + strspn(*line, blanks);
    *line = word + strcspn(word, blanks);
    if (**line != '\0') {
        *(*line)++ = '\0';
    }
    return word;
}

char *fab_take_rest(char **line)
{
    char *rest = *line + strspn(*line, blanks);
    *line = rest + strlen(rest);
    while (*line > rest && strchr(blanks, (*line)[-1]) != NULL) {
        *--*line = '\0';
    }
    return rest;
}

static bool take_control(char **rest, struct fab_action *action, struct fab_error *error)
{
    const char *word = fab_take_word(rest);
    if (fab_control_find(word, &action->control)) {
        return true;
    }
    if (word[0] == '\0') {
        return fab_fail(error, "%s needs a control, such as start", verbs[action->kind]);
    }
    const enum fab_control keyed =
        fab_bound_control(&fab_default_bindings, fab_key_from_name(word));
    if (keyed != FAB_CONTROL_COUNT) {
        return fab_fail(error, "there is no control '%s'; did you mean '%s', which that key works?",
                        word, fab_control_name(keyed));
    }
    const char *names[FAB_CONTROL_COUNT];
    for (enum fab_control control = 0; control < FAB_CONTROL_COUNT; control++) {
        names[control] = fab_control_name(control);
    }
    return fab_fail(error, "there is no control '%s'; did you mean '%s'?", word,
                    fab_nearest_name(word, names, FAB_CONTROL_COUNT));
}

static bool take_number(char **rest, const char *what, int64_t high, int64_t *number,
                        struct fab_error *error)
{
    const char *word = fab_take_word(rest);
    return fab_parse_integer(word, 0, high, number) ||
           fab_fail(error, "%s is a whole number from 0 to %" PRId64 ", not '%s'", what, high,
                    word);
}

/* A value is JSON or else bare text, and a comment may follow either. */
static char *take_value(char **line)
{
    char *value = fab_take_rest(line);
    json_error_t end;
    json_t *json = json_loads(value, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &end);
    for (char *at = value + (json != NULL ? end.position : 0); *at != '\0'; at++) {
        if (strchr(blanks, at[0]) != NULL && at[1] == '#') {
            *at = '\0';
            break;
        }
    }
    json_decref(json);
    return fab_take_rest(&value);
}

static bool take_arguments(char **rest, struct fab_action *action, struct fab_error *error)
{
    int64_t x;
    int64_t y;
    switch (action->kind) {
    case FAB_ACTION_POINTER:
        if (!take_number(rest, "the pointer's x", FAB_SCREEN_WIDTH - 1, &x, error) ||
            !take_number(rest, "the pointer's y", FAB_SCREEN_HEIGHT - 1, &y, error)) {
            return false;
        }
        action->x = (int32_t)x;
        action->y = (int32_t)y;
        return true;
    case FAB_ACTION_SET:
        action->path = fab_take_word(rest);
        action->text = take_value(rest);
        return action->text[0] != '\0' || fab_fail(error, "set needs a path and a value");
    case FAB_ACTION_RESTORE:
        action->text = fab_take_word(rest);
        return true;
    case FAB_ACTION_BACK:
        return take_number(rest, "a count of frames", INT32_MAX, &action->number, error);
    case FAB_ACTION_SEED:
    case FAB_ACTION_VERSION:
        return take_number(rest, verbs[action->kind], UINT32_MAX, &action->number, error);
    default:
        return take_control(rest, action, error);
    }
}

bool fab_action_parse(const char *verb, char *rest, struct fab_action *action,
                      struct fab_error *error)
{
    *action = (struct fab_action){0};
    while (strcasecmp(verb, verbs[action->kind]) != 0) {
        if (++action->kind == FAB_COUNT(verbs)) {
            return fab_fail(error, "there is no action '%s'; did you mean '%s'?", verb,
                            fab_nearest_name(verb, verbs, FAB_COUNT(verbs)));
        }
    }
    if (!take_arguments(&rest, action, error)) {
        return false;
    }
    const char *extra = fab_take_rest(&rest);
    return extra[0] == '\0' || extra[0] == '#' ||
           fab_fail(error, "'%s' is left over after %s", extra, verb);
}

/* Bare text is quoted, so that its blanks, line ends and '#' come back. */
static void print_value(const char *text, FILE *stream)
{
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL) ?: json_string(text);
    json_dumpf(value, stream, JSON_ENCODE_ANY | JSON_COMPACT);
    json_decref(value);
}

void fab_action_print(const struct fab_action *action, FILE *stream)
{
    fprintf(stream, "%s ", verbs[action->kind]);
    switch (action->kind) {
    case FAB_ACTION_POINTER:
        fprintf(stream, "%d %d", action->x, action->y);
        break;
    case FAB_ACTION_SET:
        fprintf(stream, "%s ", action->path);
        print_value(action->text, stream);
        break;
    case FAB_ACTION_RESTORE:
        fputs(action->text, stream);
        break;
    case FAB_ACTION_BACK:
    case FAB_ACTION_SEED:
    case FAB_ACTION_VERSION:
        fprintf(stream, "%" PRId64, action->number);
        break;
    default:
        fputs(fab_control_name(action->control), stream);
    }
}
