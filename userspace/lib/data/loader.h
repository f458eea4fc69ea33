/* The loader as the library sees it. Games see <fabricade/data.h>. */
#ifndef DATA_LOADER_H
#define DATA_LOADER_H

#include <fabricade/data.h>

/** Begin a load from a folder. Files that `previous` decoded and that have not changed are shared
 *  with it; it may be NULL, and either may be freed first. */
struct fab_loader *fab_loader_create(const char *folder, const struct fab_loader *previous);

/** Release all that was loaded; NULL is allowed. */
void fab_loader_free(struct fab_loader *loader);

size_t fab_loader_fault_count(const struct fab_loader *loader);

/** A whole message: "FILE:LINE: cause". */
const char *fab_loader_fault(const struct fab_loader *loader, size_t index);

#endif
