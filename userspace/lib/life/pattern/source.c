#include "life/pattern/source.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *start;
    const char *kind;
} other_files[] = {
    {"\x89PNG", "a PNG picture, not a pattern"},
    {"GIF8", "a GIF picture, not a pattern"},
    {"\xFF\xD8\xFF", "a JPEG picture, not a pattern"},
    {"PK\x03\x04", "a zip archive; unpack it first"},
    {"\xFF\xFE", "UTF-16; save it as UTF-8"},
    {"\xFE\xFF", "UTF-16; save it as UTF-8"},
    {"<", "a web page or XML, not a pattern"},
    {"{\\rtf", "rich text; save it as plain text"},
    {"#MCell", "in MCell's format; save it as RLE"},
};

bool fab_pattern_fault(struct fab_pattern_source *source, const char *format, ...)
{
    if (!source->failed) {
        struct fab_error cause;
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(cause.message, sizeof cause.message, format, arguments);
        va_end(arguments);
        fab_fail(source->error, "%s:%d: %s", source->name, source->line, cause.message);
    }
    source->failed = true;
    return false;
}

bool fab_pattern_stray(struct fab_pattern_source *source, char character, const char *format_name)
{
    const unsigned char byte = (unsigned char)character;
    return byte < 0x7F && byte >= ' '
               ? fab_pattern_fault(source, "'%c' has no meaning in %s", byte, format_name)
               : fab_pattern_fault(source, "byte 0x%02X has no meaning in %s", byte, format_name);
}

static bool fail_whole(struct fab_pattern_source *source, const char *verb, const char *cause)
{
    if (!source->failed) {
        fab_fail(source->error, "%s: %s%s", source->name, verb, cause);
    }
    source->failed = true;
    return false;
}

bool fab_pattern_source_fill(struct fab_pattern_source *source)
{
    const size_t kept = (size_t)(source->end - source->at);
    if (kept <= FAB_PATTERN_LINE_LIMIT && !source->failed && !gzeof(source->file)) {
        source->at = memmove(source->buffer, source->at, kept);
        const int got = gzread(source->file, source->buffer + kept,
                               (unsigned)(sizeof source->buffer - 2 - kept));
        int status;
        const char *cause = gzerror(source->file, &status);
        source->end = source->buffer + kept + (got > 0 ? got : 0);
        *source->end = '\0';
        source->size += got;
        if (status != Z_OK) {
            /* zlib's message starts with its own name for the file. */
            const char *colon = strrchr(cause, ':');
            return fail_whole(source, status == Z_ERRNO ? "" : "is a damaged gzip file: ",
                              colon != NULL ? colon + 2 : cause);
        }
        if (source->size > FAB_PATTERN_TEXT_LIMIT) {
            return fail_whole(source, "is ", "larger than the limit of 1 GiB of text");
        }
    }
    return source->at < source->end && !source->failed;
}

struct fab_pattern_source *fab_pattern_source_open(const char *path, struct fab_error *error)
{
    const bool piped = strcmp(path, "-") == 0;
    struct fab_pattern_source *source = calloc(1, sizeof *source);
    if (source != NULL) {
        source->file = piped ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path, "rbe");
    }
    if (source == NULL || source->file == NULL) {
        fab_fail_errno(error, "%s", path);
        free(source);
        return NULL;
    }
    source->name = piped ? "standard input" : path;
    source->error = error;
    source->at = source->end = source->buffer;
    if (!fab_pattern_source_fill(source)) {
        fail_whole(source, "is ", "empty");
    }
    if (strncmp(source->at, "\xEF\xBB\xBF", 3) == 0) {
        source->at += 3;
    }
    for (size_t i = 0; i < FAB_COUNT(other_files); i++) {
        if (strncmp(source->at, other_files[i].start, strlen(other_files[i].start)) == 0) {
            fail_whole(source, "is ", other_files[i].kind);
        }
    }
    return source;
}

bool fab_pattern_source_close(struct fab_pattern_source *source)
{
    do {
        source->at = source->end;
    } while (!gzdirect(source->file) && fab_pattern_source_fill(source));
    const bool sound = !source->failed;
    gzclose(source->file);
    free(source);
    return sound;
}

char *fab_pattern_source_line(struct fab_pattern_source *source)
{
    if (!fab_pattern_source_fill(source)) {
        return NULL;
    }
    source->line++;
    size_t length = strcspn(source->at, "\r\n");
    if (length > FAB_PATTERN_LINE_LIMIT && *source->at != '#' && *source->at != '!') {
        fab_pattern_fault(source, "the line is longer than %d characters", FAB_PATTERN_LINE_LIMIT);
        return NULL;
    }
    length = length < FAB_PATTERN_LINE_LIMIT ? length : FAB_PATTERN_LINE_LIMIT;
    memcpy(source->text, source->at, length);
    do {
        source->at += strcspn(source->at, "\r\n");
    } while (source->at == source->end && fab_pattern_source_fill(source));
    if (fab_pattern_source_fill(source)) {
        if (*source->at == '\0') {
            fab_pattern_fault(source, "holds a NUL byte, so it is not text");
        }
        source->at += source->at[0] == '\r' && source->at[1] == '\n' ? 2 : 1;
    }
    while (length > 0 && isspace((unsigned char)source->text[length - 1])) {
        length--;
    }
    source->text[length] = '\0';
    return source->failed ? NULL : source->text;
}
