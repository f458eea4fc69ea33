/* Decoded files, shared from one load to the next for as long as their bytes stay the same. */
#ifndef DATA_CACHE_H
#define DATA_CACHE_H

#include <fabricade/data.h>

struct fab_decoder {
    size_t size_limit; /* of the file */
    /** `path` is for messages, and the bytes, which end in a NUL, last only for the call. */
    void *(*decode)(const char *path, const char *bytes, size_t size, void *context,
                    struct fab_error *error);
    void (*release)(void *decoded);
};

/** Read a file, whose name may be absolute or hold "..", and decode it unless that was done for
 *  the same bytes and `variant`. The variant must tell apart contexts that give other results.
 *  The result may outlive this loader, so it must not point to anything else that was loaded.
 *  A failure is recorded as a fault and gives NULL. */
const void *fab_load_cached(struct fab_loader *loader, const char *name, const char *variant,
                            const struct fab_decoder *decoder, void *context);

/** The same for a decoder that gives an image, whose pixels count towards the load's memory. */
const struct fab_image *fab_load_cached_image(struct fab_loader *loader, const char *name,
                                              const char *variant,
                                              const struct fab_decoder *decoder, void *context);

/** Call `release` on something when the loader is freed, or at once, with a fault, on failure. */
bool fab_load_adopt(struct fab_loader *loader, void *thing, void (*release)(void *thing));

#endif
