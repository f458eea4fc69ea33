/* Command lists written straight to the window: the RTL and both builds of the model must agree on
 * every pixel of a good list, and on the status of a bad one. */
#include "device/device.h"
#include "draw/art.h"
#include "draw/reference.h"
#include "model/draw/strip.h"
#include "support/suite.h"
#include "window_registers.h"

#include <fabricade/numbers.h>
#include <stdlib.h>

enum {
    TARGET = FAB_DRAW_REGION_OFFSET + 4096 + FAB_DRAW_BEAT,
    LIST = TARGET + (2 << 20),
    /* The sources end with the window, to try its edge. */
    SOURCE_BYTES = 1 << 18,
    SOURCES = FAB_WINDOW_SIZE - SOURCE_BYTES,
    PALETTES = LIST + (1 << 20),
    PALETTE_COUNT = 16,
    UNTOUCHED = 0x5A,
};

struct bench {
    struct fab_device *rtl, *model;
    uint8_t *window;
    uint32_t generator;
    uint32_t registers[FAB_PAGE_WORDS];
    uint32_t length;
    uint32_t heads[4096], head_count; /* where each command starts */
};

static int32_t between(struct bench *bench, int32_t low, int32_t high)
{
    return fab_random_between(&bench->generator, low, high);
}

static bool chance(struct bench *bench, int32_t odds)
{
    return one_in(&bench->generator, odds);
}

static struct bench *open_bench(void)
{
    static struct bench bench;
    struct fab_error error;
    bench.rtl = fab_device_open(&fab_draw_core, FAB_BACKEND_RTL, &error);
    ck_assert_msg(bench.rtl != NULL, "%s", error.message);
    bench.model = fab_device_open(&fab_draw_core, FAB_BACKEND_MODEL, &error);
    ck_assert_msg(bench.model != NULL, "%s", error.message);
    bench.window = fab_device_window(bench.model);
    /* Dense and sparse stretches, so that merged bits are not all lit. */
    for (uint32_t at = 0; at < SOURCE_BYTES; at++) {
        const bool blank = at / 4096 % 2 == 0 && !chance(&bench, 4);
        bench.window[SOURCES + at] = blank ? 0 : (uint8_t)fab_random(&bench.generator);
    }
    for (uint32_t index = 0; index < PALETTE_COUNT; index++) {
        ((struct fab_palette *)(bench.window + PALETTES))[index] = random_palette(&bench.generator);
    }
    memset(bench.window + TARGET - 4096, UNTOUCHED, FAB_DRAW_PICTURE_BYTES + 2 * 4096);
    return &bench;
}

static void close_bench(struct bench *bench)
{
    for (int32_t at = 0; at < 4096; at++) {
        ck_assert(bench->window[TARGET - 1 - at] == UNTOUCHED &&
                  bench->window[TARGET + FAB_DRAW_PICTURE_BYTES + at] == UNTOUCHED);
    }
    fab_device_close(bench->rtl);
    fab_device_close(bench->model);
}

static void begin_list(struct bench *bench, uint32_t seed)
{
    bench->generator = seed;
    bench->length = bench->head_count = 0;
    bench->registers[FAB_DRAW_LIST / 4] = LIST;
    bench->registers[FAB_DRAW_TARGET / 4] = TARGET;
    bench->registers[FAB_DRAW_BACKGROUND / 4] = fab_random(&bench->generator);
}

static void append(struct bench *bench, const void *data, uint32_t bytes)
{
    memcpy(bench->window + LIST + bench->length, data, bytes);
    bench->length += fab_draw_padded(bytes);
    bench->registers[FAB_DRAW_LIST_BYTES / 4] = bench->length;
}

static void add(struct bench *bench, struct fab_draw_command command)
{
    bench->heads[bench->head_count++] = bench->length;
    append(bench, &command, sizeof command);
}

static void add_flush(struct bench *bench)
{
    add(bench, (struct fab_draw_command){.op = FAB_DRAW_OP_FLUSH});
}

/* A command whose unused fields hold noise. */
static struct fab_draw_command noise(struct bench *bench, uint8_t op)
{
    struct fab_draw_command command;
    for (size_t at = 0; at < sizeof command; at++) {
        ((uint8_t *)&command)[at] = (uint8_t)fab_random(&bench->generator);
    }
    command.op = op;
    return command;
}

static void add_palette(struct bench *bench, int32_t bank, int32_t count)
{
    struct fab_draw_command command = noise(bench, FAB_DRAW_OP_PALETTE);
    command.bank = (uint8_t)bank;
    command.columns = (uint16_t)count;
    command.source =
        PALETTES + between(bench, 0, PALETTE_COUNT - 1) * (uint32_t)sizeof(struct fab_palette);
    add(bench, command);
}

static uint8_t some_bank(struct bench *bench)
{
    return (uint8_t)(chance(bench, 4) ? between(bench, 0, 127) : 16 * between(bench, 0, 7));
}

/* Returns the bytes that its source can reach. */
static uint32_t shape(struct bench *bench, struct fab_draw_command *command)
{
    command->opacity = chance(bench, 3) ? command->opacity : 255;
    command->top = (uint8_t)between(bench, 0, FAB_DRAW_STRIP_ROWS - 1);
    command->height = (uint8_t)between(bench, 1, FAB_DRAW_STRIP_ROWS - command->top);
    command->scale = (uint8_t)random_scale(&bench->generator);
    command->phase %= command->scale;
    command->flipped_phase %= command->scale;
    command->left = (uint16_t)(chance(bench, 2) ? 0 : between(bench, 0, 639));
    command->right = (uint16_t)(chance(bench, 2) ? 640 : between(bench, command->left + 1, 640));
    const int32_t span = chance(bench, 8) ? FAB_DRAW_SPAN_LIMIT : chance(bench, 3) ? 8 : 70;
    command->columns = (uint16_t)between(bench, 1, fab_max(1, span / command->scale));
    if (command->scale == 1 && chance(bench, 3)) {
        command->columns = (uint16_t)(16 * between(bench, 1, 3));
    }
    /* Crowding one spot makes commands overlap those just before them. */
    command->origin = (int16_t)(chance(bench, 8)   ? between(bench, -1024, 1023)
                                : chance(bench, 2) ? between(bench, 300, 308)
                                                   : between(bench, -40, 640));
    command->bank = some_bank(bench);
    command->shrink %= FAB_DRAW_SHRINK_LIMIT + 1;
    const uint32_t depth = fab_draw_depth(command->format, command->shrink);
    command->first = (uint8_t)(chance(bench, 2) ? 0 : command->first % (128 >> depth));
    const uint32_t row = fab_draw_padded((((command->first + command->columns) << depth) + 7) / 8);
    command->stride = (uint16_t)(chance(bench, 2) ? (int32_t)row / 16 : between(bench, 0, 300));
    const int32_t last_phase =
        command->op == FAB_DRAW_OP_TILES ? command->scale - 1 : command->phase;
    return (last_phase + command->height - 1) / command->scale * command->stride * 16 + row;
}

static uint32_t some_source(struct bench *bench, uint32_t reach)
{
    return FAB_WINDOW_SIZE - reach - (chance(bench, 8) ? 0 : 16 * between(bench, 0, 8000));
}

static void add_blit(struct bench *bench)
{
    struct fab_draw_command command = noise(bench, FAB_DRAW_OP_BLIT);
    command.format = chance(bench, 3) ? FAB_DRAW_FORMAT_INDEXED : command.format % 4;
    command.source = some_source(bench, shape(bench, &command)) + command.source % 16;
    command.colour = random_colour(&bench->generator);
    add(bench, command);
}

static void add_tiles(struct bench *bench)
{
    struct fab_draw_command command = noise(bench, FAB_DRAW_OP_TILES);
    command.format = chance(bench, 3) ? FAB_DRAW_FORMAT_TRUECOLOUR : FAB_DRAW_FORMAT_INDEXED;
    const uint32_t reach = shape(bench, &command) + 1024;
    command.source %= 1024;
    command.flipped_source %= 1024;
    uint32_t cells[50];
    command.cells = (uint16_t)between(bench, 1, FAB_COUNT(cells));
    for (size_t index = 0; index < command.cells; index++) {
        cells[index] = some_source(bench, reach) | (fab_random(&bench->generator) & 0xF000000F);
    }
    add(bench, command);
    append(bench, cells, command.cells * 4U);
}

static void random_list(struct bench *bench, uint32_t seed, int32_t strips, int32_t most_in_strip)
{
    begin_list(bench, seed);
    for (int32_t bank = 0; bank < FAB_DRAW_BANKS; bank += 16) {
        add_palette(bench, bank, 256);
    }
    for (int32_t strip = 0; strip < strips; strip++) {
        for (int32_t left = between(bench, 0, most_in_strip); left > 0; left--) {
            if (chance(bench, 12)) {
                const int32_t bank = some_bank(bench);
                add_palette(bench, bank, between(bench, 1, fab_min(256, 2048 - 16 * bank)));
            } else {
                (chance(bench, 6) ? add_tiles : add_blit)(bench);
            }
        }
        add_flush(bench);
    }
}

static void start_on(struct bench *bench, struct fab_device *device)
{
    for (uint32_t offset = FAB_DRAW_LIST; offset <= FAB_DRAW_BACKGROUND; offset += 4) {
        fab_device_write(device, offset, bench->registers[offset / 4]);
    }
    fab_device_start(device);
}

static uint32_t run_on(struct bench *bench, struct fab_device *device)
{
    struct fab_error error;
    start_on(bench, device);
    if (fab_device_wait(device, 20000000, &error)) {
        return 0;
    }
    assert_contains(error.message, "refused");
    return (uint32_t)strtoul(strrchr(error.message, ' '), NULL, 10);
}

/* Run the list on all three, check that they agree, and return the status. */
static uint32_t run_everywhere(struct bench *bench, uint32_t seed)
{
    static uint32_t expected[FAB_DRAW_PICTURE_BYTES / 4];
    static struct fab_draw_strip strip;
    uint32_t *target = (uint32_t *)(bench->window + TARGET);
    memset(target, UNTOUCHED, sizeof expected);
    const uint32_t status = run_on(bench, bench->rtl);
    memcpy(expected, target, sizeof expected);
    for (int32_t build = 0; build < 2; build++) {
        memset(target, UNTOUCHED, sizeof expected);
        const uint32_t modelled =
            build == 0 ? run_on(bench, bench->model)
                       : fab_draw_run_baseline(bench->registers, bench->window, &strip);
        ck_assert_msg(modelled == status, "seed %u: status %u, but %u on rtl", seed, modelled,
                      status);
        if (status == 0) {
            assert_same_screen(target, expected, seed);
        }
    }
    return status;
}

START_TEST(random_lists_give_the_same_pixels)
{
    struct bench *bench = open_bench();
    for (uint32_t seed = 0; seed < 16; seed++) {
        random_list(bench, seed, FAB_DRAW_STRIPS, 80);
        ck_assert_uint_eq(run_everywhere(bench, seed), 0);
    }
    close_bench(bench);
}
END_TEST

START_TEST(a_strip_takes_more_plain_colours_than_the_model_keeps)
{
    struct bench *bench = open_bench();
    begin_list(bench, 0);
    for (uint32_t index = 0; index < 3 * FAB_DRAW_SOLIDS; index++) {
        add(bench, (struct fab_draw_command){.op = FAB_DRAW_OP_BLIT,
                                             .opacity = 255,
                                             .top = (uint8_t)(index / 640),
                                             .height = 1,
                                             .scale = 1,
                                             .right = 640,
                                             .origin = (int16_t)(index % 640),
                                             .columns = 1,
                                             .colour = FAB_RGB(index)});
    }
    add_flush(bench);
    ck_assert_uint_eq(run_everywhere(bench, 0), 0);
    for (uint32_t index = 0; index < 3 * FAB_DRAW_SOLIDS; index++) {
        ck_assert_uint_eq(((const uint32_t *)(bench->window + TARGET))[index], index);
    }
    close_bench(bench);
}
END_TEST

START_TEST(damaged_lists_give_the_same_status)
{
    struct bench *bench = open_bench();
    uint32_t seen[FAB_DRAW_ERROR_STRIPS + 1] = {0};
    for (uint32_t seed = 0; seed < 600; seed++) {
        random_list(bench, seed, 1, 6);
        /* The first eight load the palettes, without which pixels are not defined. */
        uint8_t *command =
            bench->window + LIST + bench->heads[between(bench, 8, (int32_t)bench->head_count - 1)];
        for (int32_t left = between(bench, 1, 2); left > 0; left--) {
            uint8_t *byte = &command[between(bench, 0, sizeof(struct fab_draw_command) - 1)];
            *byte = (uint8_t)(chance(bench, 4) ? 0 : *byte ^ 1 << between(bench, 0, 7));
        }
        if (chance(bench, 8)) {
            bench->registers[FAB_DRAW_LIST_BYTES / 4] =
                (uint32_t)between(bench, 0, (int32_t)bench->length);
        }
        seen[run_everywhere(bench, seed)]++;
    }
    for (uint32_t status = 0; status <= FAB_DRAW_ERROR_CUT_SHORT; status++) {
        ck_assert_uint_gt(seen[status], 10);
    }
    close_bench(bench);
}
END_TEST

static void expect_refusal(struct bench *bench, uint32_t status)
{
    ck_assert_uint_eq(run_everywhere(bench, 0), status);
    random_list(bench, status, 2, 20);
    ck_assert_uint_eq(run_everywhere(bench, status), 0);
}

START_TEST(each_fault_has_its_status_and_the_next_list_runs)
{
    struct bench *bench = open_bench();
    const struct fab_draw_command good = {.op = FAB_DRAW_OP_BLIT,
                                          .format = FAB_DRAW_FORMAT_TRUECOLOUR,
                                          .height = 2,
                                          .scale = 1,
                                          .right = 640,
                                          .columns = 4,
                                          .source = FAB_WINDOW_SIZE - 32,
                                          .stride = 1};
    struct fab_draw_command bad[] = {good, good, good, good, good, good, good, good};
    bad[0].source += 16;
    bad[1].columns++;
    bad[2].source = 0xFFFFFFF0;
    bad[3].op = 0;
    bad[4].top = FAB_DRAW_STRIP_ROWS - 1;
    bad[5].right++;
    bad[6].scale = 0;
    bad[7].columns = FAB_DRAW_SPAN_LIMIT + 1;
    for (size_t index = 0; index < FAB_COUNT(bad); index++) {
        begin_list(bench, 0);
        add(bench, good);
        add_flush(bench);
        ck_assert_uint_eq(run_everywhere(bench, 0), 0);
        add(bench, bad[index]);
        expect_refusal(bench, index < 3 ? FAB_DRAW_ERROR_ADDRESS : FAB_DRAW_ERROR_COMMAND);
    }
    bench->registers[FAB_DRAW_LIST_BYTES / 4] -= FAB_DRAW_BEAT;
    expect_refusal(bench, FAB_DRAW_ERROR_CUT_SHORT);
    bench->registers[FAB_DRAW_LIST_BYTES / 4] = 0xFFFFFFF0;
    expect_refusal(bench, FAB_DRAW_ERROR_ADDRESS);
    bench->registers[FAB_DRAW_LIST / 4] = FAB_WINDOW_SIZE - FAB_DRAW_BEAT;
    expect_refusal(bench, FAB_DRAW_ERROR_ADDRESS);
    bench->registers[FAB_DRAW_TARGET / 4] =
        FAB_WINDOW_SIZE - FAB_DRAW_PICTURE_BYTES + FAB_DRAW_BEAT;
    expect_refusal(bench, FAB_DRAW_ERROR_ADDRESS);
    random_list(bench, 0, FAB_DRAW_STRIPS + 1, 0);
    expect_refusal(bench, FAB_DRAW_ERROR_STRIPS);
    close_bench(bench);
}
END_TEST

START_TEST(a_reset_in_mid_job_leaves_the_core_sound)
{
    struct bench *bench = open_bench();
    for (uint32_t seed = 0; seed < 20; seed++) {
        struct fab_error error;
        random_list(bench, seed, 4, 20);
        start_on(bench, bench->rtl);
        ck_assert(!fab_device_wait(bench->rtl, 1 + 500 * seed, &error));
        assert_contains(error.message, "was reset");
        ck_assert_uint_eq(run_everywhere(bench, seed), 0);
    }
    close_bench(bench);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_lists_give_the_same_pixels);
    tcase_add_test(tests, a_strip_takes_more_plain_colours_than_the_model_keeps);
    tcase_add_test(tests, damaged_lists_give_the_same_status);
    tcase_add_test(tests, each_fault_has_its_status_and_the_next_list_runs);
    tcase_add_test(tests, a_reset_in_mid_job_leaves_the_core_sound);
}
