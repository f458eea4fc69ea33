/* A pattern file's text as a stream, gzipped or not, so that no file has to fit in memory. */
#ifndef LIFE_PATTERN_SOURCE_H
#define LIFE_PATTERN_SOURCE_H

#include <fabricade/error.h>
#include <stdint.h>
#include <zlib.h>

enum {
    FAB_PATTERN_TEXT_LIMIT = 1 << 30,
    FAB_PATTERN_LINE_LIMIT = 1 << 16, /* but for comments and RLE's runs, which may be any length */
};

struct fab_pattern_source {
    const char *name;
    struct fab_error *error;
    bool failed;
    gzFile file;
    int64_t size; /* read so far */
    int32_t line; /* the one that was last handed out */
    char *at;     /* the text that has been read but not used. A NUL follows it */
    char *end;
    char buffer[2 * FAB_PATTERN_LINE_LIMIT + 2]; /* a reader may look one past the NUL */
    char text[FAB_PATTERN_LINE_LIMIT + 1];
};

/** For fab_pattern_source_close. A byte order mark is dropped, and other kinds of file are named.
 */
struct fab_pattern_source *fab_pattern_source_open(const char *path, struct fab_error *error);

/** False if anything has failed, a gzip file's checksum included. */
bool fab_pattern_source_close(struct fab_pattern_source *source);

/** Have at least a longest line at hand, or all that is left. False at the end or on failure. */
bool fab_pattern_source_fill(struct fab_pattern_source *source);

/** The next line without the blanks at its end; NULL at the end or on failure. */
char *fab_pattern_source_line(struct fab_pattern_source *source);

/** Fail with the file's name and the line's number, unless something has failed before. */
bool fab_pattern_fault(struct fab_pattern_source *source, const char *format, ...) FAB_PRINTF(2);

/** The same, for a character that does not belong in a format. */
bool fab_pattern_stray(struct fab_pattern_source *source, char character, const char *format_name);

#endif
