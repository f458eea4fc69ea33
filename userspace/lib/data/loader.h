/* The loader as the library sees it. Games see <fabricade/data.h>. */
#ifndef DATA_LOADER_H
#define DATA_LOADER_H

#include "base/paths.h"

#include <fabricade/data.h>

/** Begin a load from a folder. Files that `previous` decoded and that have not changed are shared
 *  with it. It may be NULL; if not, it must live until the last file has been loaded. */
struct fab_loader *fab_loader_create(const char *folder, const struct fab_loader *previous);

/** Add an owner, which may be on another thread. */
struct fab_loader *fab_loader_retain(struct fab_loader *loader);

/** Drop an owner; the last one releases all that was loaded. NULL is allowed. */
void fab_loader_free(struct fab_loader *loader);

/** The path of a name in the folder. */
struct fab_path fab_loader_locate(const struct fab_loader *loader, const char *name);

/** Faults past this many are summed up in one more. */
enum { FAB_MOST_FAULTS = 200 };

size_t fab_loader_fault_count(const struct fab_loader *loader);

/** A whole message: "FILE:LINE: cause". */
const char *fab_loader_fault(const struct fab_loader *loader, size_t index);

/** A hash of every name and byte that was read. Loads with equal fingerprints are the same. */
uint64_t fab_loader_fingerprint(const struct fab_loader *loader);

/** The path of each file that was asked for, found or not, in turn; then NULL. */
const char *fab_loader_file(const struct fab_loader *loader, size_t index);

/** The same for each folder whose names were listed. */
const char *fab_loader_listed_folder(const struct fab_loader *loader, size_t index);

#endif
