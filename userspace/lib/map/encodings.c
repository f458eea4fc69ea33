/* The ways in which Tiled writes a layer's ids. Nothing is unpacked beyond the layer's own size. */
#include "map/building.h"

#include <resolv.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum compression { PLAIN, ZLIB, GZIP, ZSTD };

static const char *skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t') {
        text++;
    }
    return text;
}

static bool check_count(struct node chunk, size_t found, size_t count)
{
    if (found > count) {
        return fab_node_fault(chunk, "the layer's data holds more than the %zu cells of its size",
                              count);
    }
    return found == count ||
           fab_node_fault(chunk, "the layer's data holds %zu cells, but its size needs %zu", found,
                          count);
}

static bool decode_numbers(struct node chunk, const char *text, uint32_t *gids, size_t count)
{
    size_t found = 0;
    for (text = skip_blanks(text); *text != '\0' && found < count; found++) {
        const char *first = text;
        uint64_t gid = 0;
        while (*text >= '0' && *text <= '9' && gid <= UINT32_MAX) {
            gid = gid * 10 + (uint64_t)(*text++ - '0');
        }
        const bool is_id = text != first && gid <= UINT32_MAX;
        text = skip_blanks(text);
        if (!is_id || (*text != ',' && *text != '\0')) {
            return fab_node_fault(chunk, "cell %zu of the layer is \"%.*s\", which is no tile id",
                                  found + 1, fab_min(24, (int32_t)strcspn(first, ",")), first);
        }
        gids[found] = (uint32_t)gid;
        text = skip_blanks(text + (*text == ','));
    }
    return check_count(chunk, found + (*text != '\0'), count);
}

/* These give the bytes unpacked, more than `room` if there are too many, or -1 if damaged. */
static int64_t unpack_deflate(const uint8_t *packed, size_t size, void *to, size_t room)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = (uint8_t *)packed,
                       .avail_in = (uInt)size,
                       .next_out = to,
                       .avail_out = (uInt)room};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        return -1;
    }
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR && stream.avail_in > 0) {
        return INT32_MAX;
    }
    return status == Z_STREAM_END ? (int64_t)stream.total_out : -1;
}

static int64_t unpack_zstd(const uint8_t *packed, size_t size, void *to, size_t room)
{
    const size_t result = ZSTD_decompress(to, room, packed, size);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return INT32_MAX;
    }
    return ZSTD_isError(result) ? -1 : (int64_t)result;
}

static bool decode_base64(struct node layer, struct node chunk, const char *text, uint32_t *gids,
                          size_t count)
{
    static const char *const compressions[] = {"none", "zlib", "gzip", "zstd", NULL};
    const int32_t faults = layer.reader->faults;
    const enum compression compression = fab_node_choice(layer, "compression", compressions);
    if (layer.reader->faults > faults) {
        return false;
    }
    const size_t room = count * sizeof *gids;
    const size_t length = strlen(text) + 1;
    uint8_t *packed = malloc(length);
    if (packed == NULL) {
        return fab_node_fault(chunk, "out of memory");
    }
    int64_t size = b64_pton(text, packed, length);
    const char *damaged = size < 0 || compression == PLAIN ? "base64" : compressions[compression];
    if (size >= 0 && compression == PLAIN) {
        memcpy(gids, packed, (size_t)size < room ? (size_t)size : room);
    } else if (size >= 0) {
        size =
            (compression == ZSTD ? unpack_zstd : unpack_deflate)(packed, (size_t)size, gids, room);
    }
    free(packed);
    if (size < 0) {
        return fab_node_fault(chunk, "the layer's %s data is damaged or cut short", damaged);
    }
    return check_count(chunk, (size_t)size > room ? count + 1 : (size_t)size / sizeof *gids, count);
}

bool fab_map_decode_cells(struct node layer, struct node chunk, uint32_t *gids, size_t count)
{
    const int32_t faults = layer.reader->faults;
    const bool base64 =
        fab_node_choice(layer, "encoding", (const char *const[]){"csv", "base64", NULL}) == 1;
    const char *text = json_string_value(json_object_get(chunk.value, "data"));
    if (layer.reader->faults > faults) {
        return false;
    }
    if (text == NULL) {
        return fab_node_fault(chunk, "the layer needs \"data\" that holds only tile ids");
    }
    return base64 ? decode_base64(layer, chunk, text, gids, count)
                  : decode_numbers(chunk, text, gids, count);
}
