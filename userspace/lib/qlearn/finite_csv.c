/* A finite world from a CSV, as people type it and as spreadsheets save it. */
#include "qlearn/finite.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_CELLS = 64 };

struct reader {
    char *at;
    int32_t line; /* of `at` */
    char separator;
    const char *cells[MOST_CELLS];
    int32_t cell_count;                 /* up to the last that is not empty */
    int32_t columns[FAB_Q_MOVE_FIELDS]; /* the cell of each field */
    int32_t column_count;
};

static char *trimmed(char *text, char *end)
{
    while (end > text && strchr(" \t", end[-1]) != NULL) {
        end--;
    }
    *end = '\0';
    return text + strspn(text, " \t");
}

/* Take the next character, with any kind of line end as '\n'. */
static char take(struct reader *reader)
{
    const char character = *reader->at;
    reader->at += character == '\r' && reader->at[1] == '\n' ? 2 : character != '\0';
    if (character == '\r' || character == '\n') {
        reader->line++;
        return '\n';
    }
    return character;
}

/* Not a spreadsheet's #REF! or #N/A, which must not make a row vanish. */
static bool is_comment(const char *row)
{
    return row[0] == '#' && strchr(" \t\r\n#", row[1]) != NULL;
}

static bool read_row(struct reader *reader, struct fab_error *error)
{
    reader->cell_count = 0;
    const bool comment = is_comment(reader->at);
    char character = reader->separator;
    for (int32_t index = 0; character == reader->separator; index++) {
        char *const cell = reader->at;
        char *end = cell;
        bool quoted = false;
        while ((character = take(reader)) != '\0' &&
               (quoted || (character != reader->separator && character != '\n'))) {
            if (character != '"' || comment) {
                *end++ = character;
            } else if (quoted || end == cell + strspn(cell, " ")) {
                quoted = !quoted || (*reader->at == '"' && take(reader) != '\0');
            }
        }
        if (quoted) {
            return fab_fail(error, "a quotation mark is never closed");
        }
        const char *text = trimmed(cell, end);
        if (index < MOST_CELLS) {
            reader->cells[index] = text;
        }
        if (*text != '\0' && !comment) {
            reader->cell_count = index + 1;
        }
    }
    return reader->cell_count <= MOST_CELLS || fab_fail(error, "more than %d columns", MOST_CELLS);
}

/* The separator that the first row uses most, or that Excel's "sep=" line names. */
static void find_separator(struct reader *reader)
{
    if (strncasecmp(reader->at, "sep=", strlen("sep=")) == 0 && reader->at[4] != '\0' &&
        strchr(",;\t|", reader->at[4]) != NULL) {
        reader->separator = reader->at[4];
        reader->at += strcspn(reader->at, "\r\n");
        return;
    }
    const char *row = reader->at;
    while (is_comment(row += strspn(row, " \t\r\n"))) {
        row += strcspn(row, "\r\n");
    }
    const size_t length = strcspn(row, "\r\n");
    size_t most = 0;
    reader->separator = ',';
    for (const char *separator = ",;\t"; *separator != '\0'; separator++) {
        size_t count = 0;
        for (size_t i = 0; i < length; i++) {
            count += row[i] == *separator;
        }
        if (count > most) {
            most = count;
            reader->separator = *separator;
        }
    }
}

static bool parse_number(const char *cell, bool decimal_comma, double *number)
{
    static const char minus_sign[] = "−";
    const bool signed_so = strncmp(cell, minus_sign, strlen(minus_sign)) == 0;
    char text[64];
    const int length = snprintf(text, sizeof text, "%s%s", signed_so ? "-" : "",
                                cell + (signed_so ? strlen(minus_sign) : 0));
    char *comma = strchr(text, ',');
    if (comma != NULL && decimal_comma) {
        *comma = '.';
    }
    char *end;
    *number = strtod(text, &end);
    return length > 0 && end - text == length && strspn(text, "0123456789+-.eE") == (size_t)length;
}

static bool read_header(struct reader *reader, struct fab_error *error)
{
    reader->column_count = reader->cell_count;
    for (int field = 0; field < FAB_Q_MOVE_FIELDS; field++) {
        int32_t found = 0;
        for (int32_t column = 0; column < reader->cell_count; column++) {
            if (strcasecmp(reader->cells[column], fab_q_move_fields[field]) == 0) {
                reader->columns[field] = column;
                found++;
            }
        }
        if (found != 1) {
            return fab_fail(error,
                            "the header has %s column '%s'; a world is a CSV of "
                            "state,action,next,reward,done, or JSON",
                            found == 0 ? "no" : "more than one", fab_q_move_fields[field]);
        }
    }
    return true;
}

/* Where commas mark decimals, a spreadsheet writes twelve hundred as 1.200. */
static bool may_be_thousands(const char *cell)
{
    const char *digits = cell + strcspn(cell, "0123456789");
    const size_t whole = strspn(digits, "0123456789");
    return whole <= 3 && digits[0] != '0' && digits[whole] == '.' &&
           strspn(digits + whole + 1, "0123456789") == 3 && digits[whole + 4] == '\0';
}

static bool read_move(const struct reader *reader, struct fab_q_finite *world, int32_t line,
                      struct fab_error *error)
{
    if (reader->cell_count > reader->column_count) {
        return fab_fail(error, "%d values, but there are %d columns", reader->cell_count,
                        reader->column_count);
    }
    double fields[FAB_Q_MOVE_FIELDS];
    for (int field = 0; field < FAB_Q_MOVE_FIELDS; field++) {
        const int32_t column = reader->columns[field];
        const char *cell = column < reader->cell_count ? reader->cells[column] : "";
        if (field == FAB_Q_DONE) {
            cell = strcasecmp(cell, "true") == 0    ? "1"
                   : strcasecmp(cell, "false") == 0 ? "0"
                                                    : cell;
        }
        if (*cell == '\0') {
            return fab_fail(error, "%s is missing", fab_q_move_fields[field]);
        }
        if (reader->separator == ';' && may_be_thousands(cell)) {
            return fab_fail(error,
                            "%s '%.40s' could be thousands or a fraction; drop the point, or "
                            "write a decimal comma",
                            fab_q_move_fields[field], cell);
        }
        if (!parse_number(cell, reader->separator == ';', &fields[field])) {
            return fab_fail(error, "%s must be %s, not '%.40s'", fab_q_move_fields[field],
                            field == FAB_Q_DONE ? "0, 1, true or false" : "a plain number", cell);
        }
    }
    return fab_q_finite_add(world, fields, line, error);
}

static bool is_header(const struct reader *reader)
{
    double number;
    for (int32_t i = 0; i < reader->cell_count; i++) {
        if (parse_number(reader->cells[i], true, &number)) {
            return false;
        }
    }
    return true;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the reader writes to it
bool fab_q_finite_from_csv(struct fab_q_finite *world, const char *path, char *text,
                           struct fab_error *error)
{
    struct reader reader = {
        .at = text, .line = 1, .columns = {0, 1, 2, 3, 4}, .column_count = FAB_Q_MOVE_FIELDS};
    find_separator(&reader);
    int32_t line = 1;
    bool valid = true;
    for (bool first = true; valid && *reader.at != '\0';) {
        line = reader.line;
        valid = read_row(&reader, error);
        const bool title = first && reader.cell_count == 1 && is_header(&reader);
        if (valid && reader.cell_count > 0 && !title) {
            valid = first && is_header(&reader) ? read_header(&reader, error)
                                                : read_move(&reader, world, line, error);
            first = false;
        }
    }
    return (valid && fab_q_finite_complete(world, &line, error)) ||
           fab_fail(error, "%s:%d: %s", path, line, error->message);
}
