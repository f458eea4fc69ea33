/* A game's data files.
 *
 * A game's `load` reads its whole folder through a loader: at the start, for `fabricade check`,
 * and on another thread whenever a file changes. The loader owns all that it returns, and decodes
 * a file only if it has changed. A call that fails records a fault and returns NULL or false. Go
 * on loading after that, so that `check` can list every fault; faulty data is never played.
 *
 * Names are relative to the data folder. */
#ifndef FABRICADE_DATA_H
#define FABRICADE_DATA_H

#include <fabricade/fields.h>
#include <fabricade/image.h>

struct fab_loader;
struct fab_sound;

/** Zeroed memory that lives as long as this load's data. */
void *fab_load_memory(struct fab_loader *loader, size_t count, size_t size);

/** A fault's place or a file's name, by value: `fab_where("monsters.%d.name", i).text`. */
struct fab_where {
    char text[160];
};

struct fab_where fab_where(const char *format, ...) FAB_PRINTF(1);

/** Record a fault in a file. `place` is a line number (0 if there is none), a JSON path such as
 *  "monsters.3.name", or NULL. The message gets the path's line. */
void fab_load_fault(struct fab_loader *loader, const char *name, const char *place,
                    const char *format, ...) FAB_PRINTF(4);

/** Record a fault whose message already names its file. */
void fab_load_error(struct fab_loader *loader, const struct fab_error *error);

/** Whether a fault has been recorded. */
bool fab_load_failed(const struct fab_loader *loader);

/** The sorted names, each with its folder, of the files that match a shell pattern such as
 *  "*.tm[xj]". The list ends in NULL. Hidden files are passed over. */
const char *const *fab_load_names(struct fab_loader *loader, const char *folder,
                                  const char *pattern);

/** A file's path, for a reader that opens it by itself. */
const char *fab_load_path(struct fab_loader *loader, const char *name);

const json_t *fab_load_json(struct fab_loader *loader, const char *name);

/** Read a JSON file into a struct. Optional fields that are left out keep their values. */
bool fab_load_table(struct fab_loader *loader, const char *name, const struct fab_type *type,
                    void *object);

/** The same for a part of a file: `json`, which lies at a path such as "monsters.imp". */
bool fab_load_entry(struct fab_loader *loader, const char *name, const char *path,
                    const json_t *json, const struct fab_type *type, void *object);

/** A PNG cut into frames, left to right and then down. Sizes of 0 give one frame.
 *  An indexed PNG keeps its palette's order. */
const struct fab_image *fab_load_image(struct fab_loader *loader, const char *name,
                                       int32_t frame_width, int32_t frame_height);

/** The same, for a picture that must have at least `frames` frames. */
const struct fab_image *fab_load_sheet(struct fab_loader *loader, const char *name,
                                       int32_t frame_width, int32_t frame_height, int32_t frames);

/** A WAV or Ogg file: an effect or a piece of music. */
const struct fab_sound *fab_load_sound(struct fab_loader *loader, const char *name);

#endif
