/* What a Check suite needs. It runs from the project's root. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include "base/paths.h"

#include <check.h>
#include <string.h>

/** Each NAME_test.c defines this, and adds its tests with tcase_add_test. */
void add_tests(TCase *tests);

/** A path in a folder that is removed after the suite. */
struct fab_path scratch_path(const char *name);

/** Write text to a file in that folder, making any folders on the way, and return its path. */
struct fab_path scratch_file(const char *name, const char *text);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr((text), (part)) != NULL, "\"%s\" lacks \"%s\"", (text), (part))

#endif
