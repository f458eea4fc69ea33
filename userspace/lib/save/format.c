#include "save/format.h"

#include "base/json.h"
#include "fields/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zstd.h>

static const char format_name[] = "fabricade save";

enum { LARGEST_HEADER = 16 << 20 };

static char *header_text(const struct fab_game *game, const struct fab_snapshot *snapshot)
{
    json_t *buffers = json_array();
    for (size_t i = 0; i < fab_buffer_count(game); i++) {
        json_array_append_new(buffers, json_pack("{sssI}", "name", game->buffers[i].name, "size",
                                                 (json_int_t)snapshot->buffer_sizes[i]));
    }
    json_t *header = json_pack("{sssisssIsoso}", "format", format_name, "version", FAB_SAVE_VERSION,
                               "game", game->name, "seed", (json_int_t)snapshot->seed, "buffers",
                               buffers, "state", fab_fields_to_json(game->state, snapshot->bytes));
    if (snapshot->lineage.played != 0) {
        json_object_set_new(header, "played", json_integer(snapshot->lineage.played));
    }
    if (snapshot->lineage.continues != 0) {
        json_object_set_new(header, "continues",
                            json_sprintf("%016" PRIx64, snapshot->lineage.continues));
    }
    char *text = json_dumps(header, JSON_COMPACT);
    json_decref(header);
    return text;
}

static bool compress(const ZSTD_inBuffer *parts, size_t count, struct fab_bytes *save)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += parts[i].size;
    }
    ZSTD_CCtx *context = ZSTD_createCCtx();
    ZSTD_outBuffer out = {malloc(ZSTD_compressBound(total)), ZSTD_compressBound(total), 0};
    bool whole = context != NULL && out.dst != NULL;
    if (whole) {
        ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, 1);
        ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
        ZSTD_CCtx_setPledgedSrcSize(context, total);
    }
    for (size_t i = 0; whole && i < count; i++) {
        ZSTD_inBuffer in = parts[i];
        const bool last = i + 1 == count;
        const size_t left =
            ZSTD_compressStream2(context, &out, &in, last ? ZSTD_e_end : ZSTD_e_continue);
        whole = !ZSTD_isError(left) && in.pos == in.size && (!last || left == 0);
    }
    ZSTD_freeCCtx(context);
    if (!whole) {
        free(out.dst);
    }
    *save = whole ? (struct fab_bytes){out.dst, out.pos} : (struct fab_bytes){0};
    return whole;
}

bool fab_save_encode(const struct fab_game *game, const struct fab_snapshot *snapshot,
                     struct fab_bytes *save, struct fab_error *error)
{
    char *header = header_text(game, snapshot);
    if (header == NULL) {
        return fab_fail(error, "no memory to save the game");
    }
    ZSTD_inBuffer parts[] = {
        {header, strlen(header), 0}, {"\n", 1, 0}, {snapshot->bytes + game->state->size, 0, 0}};
    for (size_t i = 0; i < fab_buffer_count(game); i++) {
        parts[2].size += snapshot->buffer_sizes[i];
    }
    bool encoded;
    if (parts[0].size >= LARGEST_HEADER || parts[0].size + parts[2].size >= FAB_LARGEST_SAVE ||
        !fab_json_is_within_limit(header, parts[0].size)) {
        encoded = fab_fail(error, "the game has more state than a save can hold");
    } else {
        encoded = compress(parts, FAB_COUNT(parts), save) ||
                  fab_fail(error, "no memory to save the game");
    }
    free(header);
    return encoded;
}

struct opened_save {
    uint8_t *content;
    json_t *header;
    const uint8_t *buffers;
    size_t buffers_size;
};

/* A save that was edited and packed again by `zstd` in a pipe does not state its size. */
static bool decompress(struct fab_bytes save, ZSTD_outBuffer *out, struct fab_error *error)
{
    ZSTD_DCtx *context = ZSTD_createDCtx();
    ZSTD_inBuffer in = {save.bytes, save.size, 0};
    const char *fault = context == NULL ? "no memory" : NULL;
    for (size_t left = 1; fault == NULL && left != 0;) {
        if (out->pos == out->size) {
            out->size = out->size < FAB_LARGEST_SAVE / 2 ? out->size * 2 + 65536 : FAB_LARGEST_SAVE;
            void *grown = out->pos < FAB_LARGEST_SAVE ? realloc(out->dst, out->size) : NULL;
            if (grown == NULL) {
                fault = "it unpacks to more than a save can hold";
                break;
            }
            out->dst = grown;
        }
        left = ZSTD_decompressStream(context, out, &in);
        if (ZSTD_isError(left)) {
            fault = ZSTD_getErrorName(left);
        } else if (left != 0 && in.pos == in.size && out->pos < out->size) {
            fault = "it is cut short";
        }
    }
    ZSTD_freeDCtx(context);
    return fault == NULL || fab_fail(error, "is damaged, or is not a save (%s)", fault);
}

static bool unpack(struct fab_bytes save, struct opened_save *opened, struct fab_error *error)
{
    ZSTD_outBuffer out = {0};
    const bool whole = decompress(save, &out, error);
    opened->content = out.dst;
    if (!whole || out.dst == NULL) {
        return false;
    }
    const size_t got = out.pos;
    const uint8_t *end = memchr(opened->content, '\n', got < LARGEST_HEADER ? got : LARGEST_HEADER);
    if (end == NULL) {
        return fab_fail(error, "is not a save");
    }
    opened->buffers = end + 1;
    opened->buffers_size = got - (size_t)(opened->buffers - opened->content);
    opened->header = fab_parse_json("its header", (const char *)opened->content,
                                    (size_t)(end - opened->content), error);
    return opened->header != NULL || fab_fail(error, "is not a save (%s)", error->message);
}

static bool check_header(const struct fab_game *game, json_t *header, struct fab_error *error)
{
    const char *format;
    const char *name;
    json_int_t version;
    if (json_unpack(header, "{sssIss}", "format", &format, "version", &version, "game", &name) !=
            0 ||
        strcmp(format, format_name) != 0) {
        return fab_fail(error, "is not a save");
    }
    if (version != FAB_SAVE_VERSION) {
        return fab_fail(error, "has format version %lld, which needs a newer Fabricade", version);
    }
    return strcmp(name, game->name) == 0 ||
           fab_fail(error, "is a save of %s, not of %s", name, game->name);
}

static void close_save(struct opened_save *opened)
{
    json_decref(opened->header);
    free(opened->content);
}

static struct fab_lineage lineage_of(const json_t *header)
{
    const json_int_t played = json_integer_value(json_object_get(header, "played"));
    const char *continues = json_string_value(json_object_get(header, "continues"));
    /* Play goes on counting from here, so a stranger's number must leave room. */
    return (struct fab_lineage){played > 0 && played < INT64_MAX / 2 ? played : 0,
                                continues != NULL ? strtoull(continues, NULL, 16) : 0};
}

bool fab_save_verify(const struct fab_game *game, const char *name, struct fab_bytes save,
                     struct fab_lineage *lineage, struct fab_error *error)
{
    struct opened_save opened = {0};
    const bool whole = unpack(save, &opened, error) && check_header(game, opened.header, error);
    *lineage = lineage_of(opened.header);
    close_save(&opened);
    return whole || fab_fail(error, "%s: %s", name, error->message);
}

uint64_t fab_save_fingerprint(struct fab_bytes save)
{
    return XXH3_64bits(save.bytes, save.size);
}

static bool restore_buffer(struct fab_session *session, const struct fab_buffer *buffer,
                           const struct opened_save *opened, struct fab_error *error)
{
    size_t offset = 0;
    size_t index;
    json_t *entry;
    json_array_foreach (json_object_get(opened->header, "buffers"), index, entry) {
        const char *name;
        json_int_t size;
        if (json_unpack(entry, "{sssI}", "name", &name, "size", &size) != 0 || size < 0 ||
            (uint64_t)size > opened->buffers_size - offset) {
            break;
        }
        if (strcmp(name, buffer->name) == 0) {
            return buffer->write(&session->play, opened->buffers + offset, (size_t)size, error) ||
                   fab_fail(error, "%s: %s", name, error->message);
        }
        offset += (size_t)size;
    }
    return fab_fail(error, "lacks its %s", buffer->name);
}

static void keep_changed_records(struct fab_session *session, const uint8_t *before)
{
    const struct fab_type *type = session->game->state;
    uint8_t *state = session->play.state;
    for (const struct fab_field *field = type->fields; field < type->fields + type->field_count;
         field++) {
        const size_t size = field->size * (field->capacity != 0 ? field->capacity : 1);
        const uint8_t *first = session->first_state;
        if (field->kept && memcmp(before + field->offset, first + field->offset, size) != 0) {
            memcpy(state + field->offset, before + field->offset, size);
            if (field->length_after != 0) {
                const size_t length = field->length_after - 1;
                memcpy(state + length, before + length, sizeof(int32_t));
            }
        }
    }
}

static bool restore(struct fab_session *session, const struct opened_save *opened,
                    const struct fab_snapshot *before, struct fab_error *error)
{
    const struct fab_game *game = session->game;
    /* A field that the save lacks starts as in a new game. */
    memcpy(session->play.state, session->first_state, game->state->size);
    struct fab_field root;
    if (!fab_place_from_json(fab_whole_place(game->state, session->play.state, &root), "state",
                             json_object_get(opened->header, "state"), FAB_READ_SAVE, error)) {
        return false;
    }
    keep_changed_records(session, before->bytes);
    for (size_t i = 0; i < fab_buffer_count(game); i++) {
        if (!restore_buffer(session, &game->buffers[i], opened, error)) {
            return false;
        }
    }
    session->seed = (uint32_t)json_integer_value(json_object_get(opened->header, "seed"));
    return true;
}

bool fab_save_restore(struct fab_session *session, const char *name, struct fab_bytes save,
                      struct fab_error *error)
{
    struct opened_save opened = {0};
    struct fab_snapshot *before = NULL;
    const bool restored = unpack(save, &opened, error) &&
                          check_header(session->game, opened.header, error) &&
                          (before = fab_snapshot_create(session, error)) != NULL &&
                          restore(session, &opened, before, error);
    struct fab_error second;
    if (before != NULL) {
        if (!restored && !fab_snapshot_restore(session, before, &second)) {
            fab_abandon(&session->play, &second);
        }
        fab_session_settle(session);
    }
    free(before);
    close_save(&opened);
    return restored || fab_fail(error, "%s: %s", name, error->message);
}
