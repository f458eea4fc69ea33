/* What `fabricade doctor` finds. */
#ifndef DOCTOR_REPORT_H
#define DOCTOR_REPORT_H

#include <fabricade/backend.h>
#include <fabricade/error.h>
#include <jansson.h>

enum verdict {
    FINE,
    ABSENT, /* games run without it */
    BROKEN,
};

struct report {
    json_t *findings;
    enum fab_backend backend; /* the one that a game would get */
    bool broken;
};

/** `advice` says how to mend it, or is NULL. */
void report_add(struct report *report, const char *part, enum verdict verdict, const char *advice,
                const char *format, ...) FAB_PRINTF(5);

void report_print(const struct report *report);

void examine_fabric(struct report *report, enum fab_backend wanted);
void examine_console(struct report *report);
void examine_files(struct report *report);

#endif
