#include "map/document.h"
#include "data/cache.h"

#include <string.h>

json_t *fab_document_parse(const char *path, const char *bytes, size_t size,
                           struct fab_error *error)
{
    if (strncmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        bytes += 3;
        size -= 3;
    }
    const size_t blanks = strspn(bytes, " \t\r\n");
    if (blanks == size) {
        fab_fail(error, "%s: the file is empty", path);
    } else if (bytes[blanks] == '{') {
        return fab_document_from_json(path, bytes, size, error);
    } else if (bytes[blanks] == '<') {
        return fab_document_from_xml(path, bytes, size, error);
    } else if (strncmp(bytes, "\xFF\xFE", 2) == 0 || strncmp(bytes, "\xFE\xFF", 2) == 0) {
        fab_fail(error, "%s: the file is UTF-16; save it as UTF-8", path);
    } else {
        fab_fail(error, "%s: this is not one of Tiled's XML or JSON files", path);
    }
    return NULL;
}

static void *decode(const char *path, const char *bytes, size_t size, void *context,
                    struct fab_error *error)
{
    (void)context;
    return fab_document_parse(path, bytes, size, error);
}

static void release(void *document)
{
    json_decref(document);
}

const json_t *fab_load_document(struct fab_loader *loader, const char *name)
{
    static const struct fab_decoder decoder = {FAB_DOCUMENT_FILE_LIMIT, decode, release};
    return fab_load_cached(loader, name, NULL, &decoder, NULL);
}
