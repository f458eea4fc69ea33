/* JSON that people wrote, or that came from a stranger. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <fabricade/error.h>
#include <jansson.h>
#include <stdint.h>

/** A value of three bytes can take over two hundred in memory, so a file's size is no bound. */
enum { FAB_MOST_JSON_VALUES = 500000 };

/** Whether JSON text holds few enough values to be parsed. */
bool fab_json_is_within_limit(const char *text, size_t size);

/** What jansson found wrong, in words for the person who wrote the file. */
const char *fab_json_fault(const json_error_t *fault);

/** Parse an object or a list, for the caller to release. A repeated key is a fault. The message
 *  starts "PATH:LINE: ", and names the usual slips. */
json_t *fab_parse_json(const char *path, const char *text, size_t size, struct fab_error *error);

/** In JSON text, the line of the value at a path such as "monsters.3.name" or, if there is none, of
 *  the nearest value round it. */
int32_t fab_json_line(const char *text, size_t size, const char *path);

#endif
