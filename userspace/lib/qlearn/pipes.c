#include "qlearn/pipes.h"

#include "base/command.h"
#include "base/file.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 20 };

static bool parse(struct fab_q_pipes *pipes, const char *path, char *text,
                  const struct fab_flappy_rules *rules, struct fab_error *error)
{
    for (int32_t line = 1; text != NULL; line++) {
        char *words = strsep(&text, "\n");
        char *rest;
        words[strcspn(words, "#")] = '\0';
        for (const char *word; (word = strtok_r(words, " ,\t\r", &rest)) != NULL; words = NULL) {
            int64_t top;
            if (!fab_parse_integer(word, rules->highest_gap_top, rules->lowest_gap_top, &top)) {
                return fab_fail(error, "%s:%d: a gap's top is from %d to %d, not '%.40s'", path,
                                line, rules->highest_gap_top, rules->lowest_gap_top, word);
            }
            pipes->gap_tops[pipes->count++] = (int32_t)top;
        }
    }
    return true;
}

bool fab_q_read_pipes(struct fab_q_pipes *pipes, const char *path,
                      const struct fab_flappy_rules *rules, struct fab_error *error)
{
    size_t size;
    char *text = fab_read_text(path, LARGEST_FILE, &size, error);
    if (text == NULL) {
        return false;
    }
    /* Each number but the last takes a digit and a separator. */
    struct fab_q_pipes read = {.gap_tops = calloc(size / 2 + 1, sizeof *read.gap_tops)};
    const bool valid = read.gap_tops != NULL ? parse(&read, path, text, rules, error)
                                             : fab_fail_errno(error, "%s", path);
    if (valid) {
        *pipes = read;
    } else {
        free(read.gap_tops);
    }
    free(text);
    return valid;
}

void fab_q_write_pipes(const struct fab_q_pipes *pipes, FILE *stream)
{
    for (size_t i = 0; i < pipes->count; i++) {
        fprintf(stream, "%d%c", pipes->gap_tops[i], i + 1 < pipes->count ? ' ' : '\n');
    }
}
