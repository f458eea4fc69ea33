/* What one load owns: memory, decoded files and faults. */
#include "data/loader.h"

#include "base/file.h"
#include "base/list.h"
#include "base/paths.h"
#include "data/cache.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <xxhash.h>

enum { MOST_FILES = 8192, MOST_MEMORY = 512 << 20 };

struct decoded_file {
    atomic_int owners;
    const struct fab_decoder *decoder;
    uint64_t key; /* of the path and the variant */
    uint64_t content;
    void *value;
};

struct adopted {
    void *thing;
    void (*release)(void *thing);
};

struct fab_loader {
    atomic_int owners;
    const struct fab_loader *previous;
    struct fab_list adopted;
    struct fab_list decoded;
    struct fab_list files;
    struct fab_list folders;
    struct fab_list faults;
    bool failed; /* also where there was no memory for the message */
    uint64_t fingerprint;
    uint64_t memory; /* of files, pixels and blocks so far */
    char folder[];
};

struct fab_loader *fab_loader_create(const char *folder, const struct fab_loader *previous)
{
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/') {
        length--;
    }
    struct fab_loader *loader = calloc(1, sizeof *loader + length + 1);
    if (loader != NULL) {
        loader->owners = 1;
        loader->previous = previous;
        snprintf(loader->folder, length + 1, "%s", folder);
    }
    return loader;
}

struct fab_loader *fab_loader_retain(struct fab_loader *loader)
{
    loader->owners++;
    return loader;
}

static void release_decoded(void *item)
{
    struct decoded_file *file = item;
    if (--file->owners == 0) {
        file->decoder->release(file->value);
        free(file);
    }
}

static void release_adopted(void *item)
{
    struct adopted *adopted = item;
    adopted->release(adopted->thing);
    free(adopted);
}

void fab_loader_free(struct fab_loader *loader)
{
    if (loader != NULL && --loader->owners == 0) {
        fab_list_clear(&loader->adopted, release_adopted);
        fab_list_clear(&loader->decoded, release_decoded);
        fab_list_clear(&loader->files, free);
        fab_list_clear(&loader->folders, free);
        fab_list_clear(&loader->faults, free);
        free(loader);
    }
}

static void add_once(struct fab_list *texts, const char *text)
{
    for (size_t i = 0; i < texts->count; i++) {
        if (strcmp(texts->items[i], text) == 0) {
            return;
        }
    }
    char *copy = strdup(text);
    if (!fab_list_add(texts, copy)) {
        free(copy);
    }
}

void fab_load_error(struct fab_loader *loader, const struct fab_error *error)
{
    loader->failed = true;
    if (loader->faults.count <= FAB_MOST_FAULTS) {
        add_once(&loader->faults,
                 loader->faults.count < FAB_MOST_FAULTS ? error->message : "and more faults still");
    }
}

bool fab_load_failed(const struct fab_loader *loader)
{
    return loader->failed;
}

size_t fab_loader_fault_count(const struct fab_loader *loader)
{
    return loader->faults.count > 0 ? loader->faults.count : loader->failed;
}

const char *fab_loader_fault(const struct fab_loader *loader, size_t index)
{
    return index < loader->faults.count ? loader->faults.items[index] : "out of memory";
}

uint64_t fab_loader_fingerprint(const struct fab_loader *loader)
{
    return loader->fingerprint;
}

const char *fab_loader_file(const struct fab_loader *loader, size_t index)
{
    return index < loader->files.count ? loader->files.items[index] : NULL;
}

const char *fab_loader_listed_folder(const struct fab_loader *loader, size_t index)
{
    return index < loader->folders.count ? loader->folders.items[index] : NULL;
}

bool fab_load_adopt(struct fab_loader *loader, void *thing, void (*release)(void *thing))
{
    struct adopted *adopted = thing != NULL ? malloc(sizeof *adopted) : NULL;
    if (adopted != NULL && fab_list_add(&loader->adopted, adopted)) {
        *adopted = (struct adopted){thing, release};
        return true;
    }
    struct fab_error error;
    fab_fail(&error, "%s: the data needs more memory than there is", loader->folder);
    fab_load_error(loader, &error);
    free(adopted);
    if (thing != NULL) {
        release(thing);
    }
    return false;
}

/* Files that are each within their limits may still unpack to too much together. */
static bool take_memory(struct fab_loader *loader, uint64_t bytes, struct fab_error *error)
{
    loader->memory += bytes <= MOST_MEMORY ? bytes : MOST_MEMORY + 1;
    return loader->memory <= MOST_MEMORY ||
           fab_fail(error, "%s: the data takes more than the limit of %d MiB in all",
                    loader->folder, MOST_MEMORY >> 20);
}

void *fab_load_memory(struct fab_loader *loader, size_t count, size_t size)
{
    size_t bytes;
    struct fab_error error;
    if (!take_memory(loader, __builtin_mul_overflow(count, size, &bytes) ? UINT64_MAX : bytes,
                     &error)) {
        fab_load_error(loader, &error);
        return NULL;
    }
    void *memory = calloc(1, bytes + 1);
    return fab_load_adopt(loader, memory, free) ? memory : NULL;
}

struct fab_path fab_loader_locate(const struct fab_loader *loader, const char *name)
{
    return name[0] == '/' ? fab_path("%s", name) : fab_path("%s/%s", loader->folder, name);
}

static void add_to_fingerprint(struct fab_loader *loader, const void *bytes, size_t size)
{
    loader->fingerprint = XXH3_64bits_withSeed(bytes, size, loader->fingerprint);
}

static char *keep_text(struct fab_loader *loader, const char *text)
{
    char *copy = strdup(text);
    return fab_load_adopt(loader, copy, free) ? copy : NULL;
}

const char *fab_load_path(struct fab_loader *loader, const char *name)
{
    const struct fab_path path = fab_loader_locate(loader, name);
    struct stat status;
    if (stat(path.text, &status) == 0) {
        const int64_t stamp[] = {status.st_ctim.tv_sec, status.st_ctim.tv_nsec, status.st_size};
        add_to_fingerprint(loader, stamp, sizeof stamp);
    }
    add_once(&loader->files, path.text);
    const char *kept = keep_text(loader, path.text);
    return kept != NULL ? kept : "";
}

const char *const *fab_load_names(struct fab_loader *loader, const char *folder,
                                  const char *pattern)
{
    static const char *const none[] = {NULL};
    const struct fab_path path = fab_loader_locate(loader, folder);
    add_once(&loader->folders, path.text);
    struct dirent **entries;
    const int count = scandir(path.text, &entries, NULL, versionsort);
    if (count < 0) {
        struct fab_error error;
        fab_fail_errno(&error, "%s", path.text);
        fab_load_error(loader, &error);
        return none;
    }
    const char **names = fab_load_memory(loader, (size_t)count + 1, sizeof *names);
    const bool at_top = folder[0] == '\0' || strcmp(folder, ".") == 0;
    for (int i = 0, kept = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (names != NULL && fnmatch(pattern, name, FNM_PERIOD | FNM_CASEFOLD) == 0) {
            add_to_fingerprint(loader, name, strlen(name));
            names[kept++] = keep_text(loader, at_top ? name : fab_path("%s/%s", folder, name).text);
        }
        free(entries[i]);
    }
    free(entries);
    return names != NULL ? names : none;
}

/* `content` is NULL to match any. */
static struct decoded_file *find_decoded(const struct fab_loader *loader,
                                         const struct fab_decoder *decoder, uint64_t key,
                                         const uint64_t *content)
{
    for (size_t i = 0; loader != NULL && i < loader->decoded.count; i++) {
        struct decoded_file *file = loader->decoded.items[i];
        if (file->decoder == decoder && file->key == key &&
            (content == NULL || file->content == *content)) {
            return file;
        }
    }
    return NULL;
}

static char *read_data_file(struct fab_loader *loader, const char *path, size_t limit, size_t *size,
                            struct fab_error *error)
{
    struct stat status;
    if (loader->files.count >= MOST_FILES) {
        fab_fail(error, "%s: a game reads at most %d files", path, MOST_FILES);
        return NULL;
    }
    add_once(&loader->files, path);
    /* A pipe or a device could keep the game waiting for ever. */
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        fab_fail(error, "%s: is not an ordinary file", path);
        return NULL;
    }
    return fab_read_file(path, limit, size, error);
}

static struct decoded_file *decode_file(struct fab_loader *loader, const char *path, uint64_t key,
                                        const struct fab_decoder *decoder, void *context,
                                        struct fab_error *error)
{
    size_t size;
    char *bytes = read_data_file(loader, path, decoder->size_limit, &size, error);
    if (bytes == NULL || !take_memory(loader, size, error)) {
        free(bytes);
        return NULL;
    }
    const uint64_t content = XXH3_64bits(bytes, size);
    add_to_fingerprint(loader, &content, sizeof content);
    struct decoded_file *file = find_decoded(loader->previous, decoder, key, &content);
    if (file != NULL) {
        file->owners++;
    } else if ((file = malloc(sizeof *file)) == NULL) {
        fab_fail_errno(error, "%s", path);
    } else {
        *file = (struct decoded_file){1, decoder, key, content, NULL};
        file->value = decoder->decode(path, bytes, size, context, error);
        if (file->value == NULL) {
            free(file);
            file = NULL;
        }
    }
    free(bytes);
    return file;
}

const void *fab_load_cached(struct fab_loader *loader, const char *name, const char *variant,
                            const struct fab_decoder *decoder, void *context)
{
    const struct fab_path path = fab_loader_locate(loader, name);
    const uint64_t variant_key = variant != NULL ? XXH3_64bits(variant, strlen(variant)) : 0;
    const uint64_t key = XXH3_64bits_withSeed(path.text, strlen(path.text), variant_key);
    struct decoded_file *file = find_decoded(loader, decoder, key, NULL);
    if (file != NULL) {
        return file->value;
    }
    struct fab_error error;
    file = decode_file(loader, path.text, key, decoder, context, &error);
    if (fab_list_add(&loader->decoded, file)) {
        return file->value;
    }
    if (file != NULL) {
        fab_fail_errno(&error, "%s", path.text);
        release_decoded(file);
    }
    fab_load_error(loader, &error);
    return NULL;
}

const struct fab_image *fab_load_cached_image(struct fab_loader *loader, const char *name,
                                              const char *variant,
                                              const struct fab_decoder *decoder, void *context)
{
    const size_t known = loader->decoded.count;
    const struct fab_image *image = fab_load_cached(loader, name, variant, decoder, context);
    if (image == NULL || loader->decoded.count == known) {
        return image;
    }
    const uint64_t pixels = (uint64_t)image->width * image->height * image->frame_count;
    struct fab_error error;
    if (!take_memory(loader, pixels * (image->format == FAB_INDEXED ? 1 : sizeof(fab_colour)),
                     &error)) {
        fab_load_error(loader, &error);
        return NULL;
    }
    return image;
}
