#include "journal.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 << 10, TAIL_SIZE = 7 };

static bool reserve(struct journal *journal, size_t size)
{
    if (size > journal->capacity) {
        uint8_t *bytes = realloc(journal->bytes, 2 * size);
        if (bytes == NULL) {
            return false;
        }
        journal->bytes = bytes;
        journal->capacity = 2 * size;
    }
    return true;
}

bool journal_open(struct journal *journal)
{
    *journal = (struct journal){0};
    return reserve(journal, FIRST_CAPACITY / 2);
}

void journal_close(struct journal *journal)
{
    free(journal->bytes);
}

void journal_push(struct journal *journal, const struct record *record)
{
    const size_t length = strlen(record->name);
    if (!reserve(journal, journal->size + length + TAIL_SIZE)) {
        journal->exhausted = true;
        return;
    }
    const uint32_t number = htole32((uint32_t)record->number);
    uint8_t *at = mempcpy(journal->bytes + journal->size, record->name, length);
    at = mempcpy(at, &number, sizeof number);
    at[0] = record->detail;
    at[1] = (uint8_t)length;
    at[2] = (uint8_t)record->type;
    journal->size += length + TAIL_SIZE;
}

/* Read the record that ends at *size, and step back over it. */
static bool read_back(const uint8_t *bytes, size_t *size, struct record *record)
{
    if (*size < TAIL_SIZE) {
        return false;
    }
    const uint8_t *tail = bytes + *size - TAIL_SIZE;
    const size_t length = tail[5];
    if (length >= NAME_SIZE || length > *size - TAIL_SIZE) {
        return false;
    }
    uint32_t number;
    memcpy(&number, tail, sizeof number);
    *record =
        (struct record){.type = tail[6], .number = (int32_t)le32toh(number), .detail = tail[4]};
    memcpy(record->name, tail - length, length);
    *size -= length + TAIL_SIZE;
    return true;
}

bool journal_pop(struct journal *journal, struct record *record)
{
    return read_back(journal->bytes, &journal->size, record);
}

bool journal_ends_in_mark(const struct journal *journal)
{
    return journal->size > 0 && journal->bytes[journal->size - 1] == RECORD_MARK;
}

static bool is_sound(const struct record *record)
{
    json_t *name = json_string(record->name); /* a name that is not UTF-8 could not be saved */
    json_decref(name);
    if (name == NULL || record->number < 0 || record->number > MAX_STAT) {
        return false;
    }
    switch (record->type) {
    case RECORD_MARK:
        return record->number < CELLS && record->detail < NO_DIRECTION;
    case RECORD_STAT:
        return record->detail < STAT_COUNT && record->number <= stat_limits[record->detail];
    default:
        return record->type >= RECORD_ITEM && record->type <= RECORD_VISIT;
    }
}

bool journal_restore(struct journal *journal, const uint8_t *bytes, size_t size,
                     struct fab_error *error)
{
    for (size_t left = size; left > 0;) {
        struct record record;
        if (!read_back(bytes, &left, &record) || !is_sound(&record)) {
            return fab_fail(error, "damaged near byte %zu", left);
        }
    }
    if (!reserve(journal, size)) {
        return fab_fail_errno(error, "%zu bytes", size);
    }
    if (size > 0) {
        memcpy(journal->bytes, bytes, size);
    }
    journal->size = size;
    return true;
}
