/* The installed commands and games, each of which is a program of its own. */
#ifndef BASE_PROGRAMS_H
#define BASE_PROGRAMS_H

#include "base/list.h"
#include "base/paths.h"

#include <jansson.h>

/** Add the sorted names in libexec/fabricade/KIND, such as "games". Each is the caller's to free.
 */
void fab_list_programs(const char *kind, struct fab_list *names);

/** A game's program: an installed one by name or, for a word with a '/', the one built in that
 *  folder. The error suggests the nearest name. */
bool fab_find_game(const char *word, struct fab_path *program, struct fab_error *error);

/** Ask a game for its name, title, summary and data folder; the caller releases the object. */
json_t *fab_describe_game(const char *program, struct fab_error *error);

/** Become another program. `argv[0]` is replaced. It returns only on failure, with the status. */
int fab_become(const char *program, char **argv);

#endif
