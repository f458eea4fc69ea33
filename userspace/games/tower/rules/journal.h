/* The undo log: a stack of records, each a small change and what was there before it.
 *
 * A record is its name, its number (four bytes, little-endian), its detail, the name's length and
 * its type, so that the log reads from the end. */
#ifndef TOWER_JOURNAL_H
#define TOWER_JOURNAL_H

#include "../state.h"

/* Saves hold these numbers. */
enum record_type {
    RECORD_MARK = 1,  /* a deed begins: the floor, the cell and, as the detail, the facing */
    RECORD_STAT = 2,  /* the old value; the detail says of what */
    RECORD_ITEM = 3,  /* an item's old count */
    RECORD_FLAG = 4,  /* a flag's old count */
    RECORD_GONE = 5,  /* the floor and the id of a thing that was removed */
    RECORD_VISIT = 6, /* a floor was reached for the first time */
};

struct record {
    enum record_type type;
    char name[NAME_SIZE];
    int32_t number;
    uint8_t detail;
};

struct journal {
    uint8_t *bytes;
    size_t size, capacity;
    bool exhausted; /* memory ran out, and a record was lost */
};

bool journal_open(struct journal *journal);
void journal_close(struct journal *journal);

void journal_push(struct journal *journal, const struct record *record);

/** Take the last record off; false if there is none. */
bool journal_pop(struct journal *journal, struct record *record);

bool journal_ends_in_mark(const struct journal *journal);

/** Replace the log by bytes from a save, unless they are damaged. */
bool journal_restore(struct journal *journal, const uint8_t *bytes, size_t size,
                     struct fab_error *error);

#endif
