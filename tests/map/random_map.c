#include "random_map.h"
#include "picture/png.h"
#include "support/suite.h"

#include <fabricade/numbers.h>

enum { TILESETS = 3, TILES = 6, ID_STEP = 10 };

struct maker {
    FILE *map;
    uint32_t generator;
    bool blends, infinite;
    int32_t columns, rows, tile_width, tile_height;
    int32_t images;
};

static int32_t pick(struct maker *maker, int32_t low, int32_t high)
{
    return fab_random_between(&maker->generator, low, high);
}

static bool one_in(struct maker *maker, int32_t chances)
{
    return pick(maker, 1, chances) == 1;
}

/* Noise, so that any slip shows, in few colours or many. Magenta serves as a colour key. */
static void write_image(struct maker *maker, int32_t width, int32_t height, bool keyed)
{
    static uint32_t pixels[256 * 256];
    const uint32_t mask = one_in(maker, 2) ? 0xC0C0C0 : 0xFFFFFF;
    for (int32_t i = 0; i < width * height; i++) {
        const int32_t kind = pick(maker, 0, 7);
        const uint32_t alpha = kind == 0 ? 0 : kind == 1 && maker->blends ? 128 : 255;
        pixels[i] = FAB_RGBA(kind == 2 ? 0xFF00FF : fab_random(&maker->generator) & mask, alpha);
    }
    const struct fab_path name = fab_path("art%d.png", maker->images++);
    FILE *file = fopen(scratch_path(name.text).text, "wb");
    struct fab_error error;
    ck_assert(file != NULL && fab_png_write(file, pixels, width, height, FAB_PNG_ARGB, &error));
    fclose(file);
    fprintf(maker->map, "<image source=\"%s\" %s/>\n", name.text, keyed ? "trans=\"ff00ff\"" : "");
}

/* The first fits the grid, the second is a sheet of any size, and the third is a collection. */
static void write_tileset(struct maker *maker, int32_t index)
{
    const bool fits = index == 0 || one_in(maker, 3);
    const int32_t width = fits ? maker->tile_width : pick(maker, 3, 50);
    const int32_t height = fits ? maker->tile_height : pick(maker, 3, 50);
    const int32_t margin = pick(maker, 0, 3), spacing = pick(maker, 0, 2);
    fprintf(maker->map,
            "<tileset firstgid=\"%d\" name=\"t\" tilewidth=\"%d\" tileheight=\"%d\" margin=\"%d\" "
            "spacing=\"%d\">\n",
            1 + index * ID_STEP, width, height, margin, spacing);
    if (one_in(maker, 3)) {
        fprintf(maker->map, "<tileoffset x=\"%d\"", pick(maker, -20, 20));
        fprintf(maker->map, " y=\"%d\"/>\n", pick(maker, -20, 20));
    }
    if (index < 2) {
        write_image(maker, margin + 3 * (width + spacing), margin + 2 * (height + spacing),
                    one_in(maker, 2));
        fputs("<tile id=\"1\"><animation><frame tileid=\"4\" duration=\"70\"/>"
              "<frame tileid=\"0\" duration=\"30\"/></animation></tile>\n",
              maker->map);
    }
    for (int32_t id = 0; index == 2 && id < TILES; id++) {
        const int32_t side = pick(maker, 1, 60);
        fprintf(maker->map, "<tile id=\"%d\">", id);
        write_image(maker, side, pick(maker, 1, 60), false);
        fputs("</tile>\n", maker->map);
    }
    fputs("</tileset>\n", maker->map);
}

static void begin_layer(struct maker *maker, const char *element)
{
    fprintf(maker->map,
            "<%s name=\"l\" width=\"%d\" height=\"%d\" parallaxx=\"0.5\" visible=\"%d\"", element,
            maker->columns, maker->rows, !one_in(maker, 8));
    if (one_in(maker, 3)) {
        fprintf(maker->map, " offsetx=\"%d\"", pick(maker, -40, 40));
        fprintf(maker->map, " offsety=\"%d.2\"", pick(maker, -40, 40));
    }
    if (maker->blends && one_in(maker, 2)) {
        fprintf(maker->map, " opacity=\"0.%d\"", pick(maker, 30, 99));
    }
    if (maker->blends && one_in(maker, 2)) {
        fprintf(maker->map, " tintcolor=\"#%06x\"", pick(maker, 0, 0xFFFFFF));
    }
}

static void write_cells(struct maker *maker, int32_t count, int32_t tilesets, uint32_t flips)
{
    for (int32_t i = 0; i < count; i++) {
        uint32_t gid = 1 + (uint32_t)pick(maker, 0, tilesets - 1) * ID_STEP;
        gid += (uint32_t)pick(maker, 0, TILES - 1);
        gid |= fab_random(&maker->generator) & flips;
        fprintf(maker->map, "%s%u", i > 0 ? "," : "", one_in(maker, 3) ? 0 : gid);
    }
}

static void write_tile_layer(struct maker *maker)
{
    const int32_t tilesets = pick(maker, 1, TILESETS);
    const uint32_t flips = one_in(maker, 2) ? 0xE0000000 : 0xC0000000;
    begin_layer(maker, "layer");
    fputs("><data encoding=\"csv\">", maker->map);
    for (int32_t chunk = 0; maker->infinite && chunk < 3; chunk++) {
        fprintf(maker->map, "<chunk x=\"%d\" y=\"%d\" width=\"8\" height=\"8\">",
                8 * pick(maker, -2, 2), 8 * (chunk - 1));
        write_cells(maker, 8 * 8, tilesets, flips);
        fputs("</chunk>\n", maker->map);
    }
    write_cells(maker, maker->infinite ? 0 : maker->columns * maker->rows, tilesets, flips);
    fputs("</data></layer>\n", maker->map);
}

static void write_layers(struct maker *maker, int32_t depth)
{
    for (int32_t left = pick(maker, 1, 3 - depth / 2); left > 0; left--) {
        if (depth < 2 && one_in(maker, 4)) {
            begin_layer(maker, "group");
            fputs(">\n", maker->map);
            write_layers(maker, depth + 1);
            fputs("</group>\n", maker->map);
        } else if (one_in(maker, 4)) {
            const int32_t repeat = pick(maker, 0, 3), width = pick(maker, 1, 200);
            begin_layer(maker, "imagelayer");
            fprintf(maker->map, " repeatx=\"%d\" repeaty=\"%d\">", repeat & 1, repeat >> 1);
            write_image(maker, width, pick(maker, 1, 200), one_in(maker, 2));
            fputs("</imagelayer>\n", maker->map);
        } else {
            write_tile_layer(maker);
        }
    }
}

struct fab_path write_random_map(uint32_t seed, bool blends)
{
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up"};
    const struct fab_path path = scratch_path("random.tmx");
    struct maker maker = {.map = fopen(path.text, "w"), .generator = seed, .blends = blends};
    ck_assert_ptr_nonnull(maker.map);
    maker.infinite = one_in(&maker, 4);
    maker.tile_width = pick(&maker, 5, 33);
    maker.tile_height = one_in(&maker, 2) ? maker.tile_width : pick(&maker, 5, 33);
    maker.columns = pick(&maker, 1, 800 / maker.tile_width);
    maker.rows = pick(&maker, 1, 600 / maker.tile_height);
    fprintf(maker.map,
            "<map orientation=\"orthogonal\" renderorder=\"%s\" infinite=\"%d\" width=\"%d\" "
            "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\">\n",
            orders[seed % 4], maker.infinite, maker.columns, maker.rows, maker.tile_width,
            maker.tile_height);
    for (int32_t i = 0; i < TILESETS; i++) {
        write_tileset(&maker, i);
    }
    write_layers(&maker, 0);
    fputs("</map>\n", maker.map);
    fclose(maker.map);
    return path;
}
