/* Tiled's files as JSON values. XML is given the shape of Tiled's JSON formats, so that what a map
 * means is written once. Three things differ from those formats:
 *   - a number or a flag may be a string, as XML's attributes are;
 *   - a layer's "data" is always a string, of base64 or of numbers between commas;
 *   - each object has its line in the file under FAB_LINE_KEY. */
#ifndef MAP_DOCUMENT_H
#define MAP_DOCUMENT_H

#include <fabricade/data.h>

#define FAB_LINE_KEY "#line"

enum {
    FAB_DOCUMENT_FILE_LIMIT = 64 << 20,
    FAB_DOCUMENT_DEPTH_LIMIT = 64,
    FAB_DOCUMENT_VALUE_LIMIT = 2000000, /* cells aside */
};

/** Content, not name, tells the format. `bytes` ends in a NUL, and `path` is for messages. */
json_t *fab_document_parse(const char *path, const char *bytes, size_t size,
                           struct fab_error *error);

const json_t *fab_load_document(struct fab_loader *loader, const char *name);

json_t *fab_document_from_xml(const char *path, const char *bytes, size_t size,
                              struct fab_error *error);
json_t *fab_document_from_json(const char *path, const char *bytes, size_t size,
                               struct fab_error *error);

#endif
