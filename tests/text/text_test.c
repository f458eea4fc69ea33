#include "base/utf8.h"
#include "draw/canvas.h"
#include "support/suite.h"
#include "text/font.h"
#include "text/line.h"

static int32_t width_of(const char *text)
{
    return fab_measure_text(&(struct fab_text_style){0}, text).width;
}

/* Each is wrapped to the width of `fits`, and its lines are joined by '|'. */
static const struct {
    const char *text, *fits, *lines;
} wrappings[] = {
    {"one two three", "one two", "one two|three"},
    {"one   two", "one t", "one|two"},
    {"one \ntwo", "two", "one|two"},
    {"one\r\n\n  two", "one two", "one||  two"},
    {"ooooo", "oo", "oo|oo|o"},
    {"一二三四五", "一二", "一二|三四|五"},
    {"一二三。四", "一二三", "一二|三。四"},
    {"一二（三）", "一二三", "一二|（三）"},
    {"一二oooo", "一二oo", "一二|oooo"},
};

START_TEST(lines_break_where_readers_expect)
{
    struct fab_path lines = {""};
    for (const char *text = wrappings[_i].text; text != NULL;) {
        const struct fab_line line =
            fab_take_line(FAB_FONT_BODY, text, width_of(wrappings[_i].fits));
        lines =
            fab_path("%s%.*s%s", lines.text, (int)(line.end - text), text, line.next ? "|" : "");
        text = line.next;
    }
    ck_assert_str_eq(lines.text, wrappings[_i].lines);
}
END_TEST

START_TEST(broken_utf8_is_a_replacement_mark)
{
    static const char *const broken[] = {"\xFF!", "\x80!", "\xE4\xB8!", "\xC0\xAF!",
                                         "\xED\xA0\x80!"};
    for (size_t i = 0; i < FAB_COUNT(broken); i++) {
        const char *text = broken[i];
        ck_assert_uint_eq(fab_next_character(&text), FAB_REPLACEMENT_CHARACTER);
        ck_assert_str_eq(text, "!");
    }
}
END_TEST

START_TEST(digits_have_one_width_and_all_of_ascii_has_ink)
{
    for (enum fab_font font = FAB_FONT_BODY; font <= FAB_FONT_SMALL; font++) {
        for (uint32_t code = '!'; code <= '~'; code++) {
            const struct fab_glyph glyph = fab_font_glyph(font, code);
            ck_assert_ptr_nonnull(glyph.image);
            ck_assert(code < '0' || code > '9' ||
                      glyph.advance == fab_font_glyph(font, '0').advance);
        }
    }
}
END_TEST

START_TEST(chinese_is_sharp)
{
    /* 一 is one stroke, a pixel thick. */
    const struct fab_glyph glyph = fab_font_glyph(FAB_FONT_BODY, 0x4E00);
    ck_assert_int_eq(glyph.advance, 16);
    ck_assert_int_eq(glyph.part.width, 15 + 2);
    ck_assert_int_eq(glyph.part.height, 1 + 2);
}
END_TEST

static int32_t count_ink(struct fab_canvas *canvas, const struct fab_text_style *style,
                         const char *text)
{
    struct fab_error error;
    fab_canvas_begin(canvas, FAB_RGB(0));
    const struct fab_rect box = fab_draw_text(canvas, 320, 10, style, "%s", text);
    ck_assert(fab_canvas_render(canvas, NULL, &error));
    const uint32_t *pixels = fab_canvas_pixels(canvas);
    int32_t inside = 0, outside = 0;
    for (int32_t i = 0; i < FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT; i++) {
        const int32_t x = i % FAB_SCREEN_WIDTH - box.x, y = i / FAB_SCREEN_WIDTH - box.y;
        *(x >= 0 && x < box.width && y >= 0 && y < box.height ? &inside : &outside) +=
            pixels[i] == 0xFFFFFF;
    }
    ck_assert_int_eq(outside, 0);
    return inside;
}

START_TEST(ink_stays_in_its_box_and_no_outline_covers_it)
{
    struct fab_error error;
    struct fab_canvas *canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    const char *text = _i % 2 ? "魔塔魔 gjpqy\n塔魔塔 Tall" : "WAVE_19 {jumps}";
    struct fab_text_style style = {.align = (enum fab_align)(_i % 3)};
    const int32_t ink = count_ink(canvas, &style, text);
    style.outline = FAB_RGB(0x800000);
    style.scale = 2;
    ck_assert_int_gt(ink, 0);
    ck_assert_int_eq(count_ink(canvas, &style, text), 4 * ink);
    fab_canvas_close(canvas);
}
END_TEST

START_TEST(typed_text_appears_in_reading_order)
{
    struct fab_error error;
    struct fab_canvas *canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    const struct fab_text_style plain = {.wrap_width = width_of("one two")};
    struct fab_text_style typed = plain;
    typed.typed_width = width_of("one t");
    ck_assert_int_eq(count_ink(canvas, &typed, "one two three"),
                     count_ink(canvas, &plain, "one t"));
    typed.typed_width = width_of("one twoth");
    ck_assert_int_eq(count_ink(canvas, &typed, "one two three"),
                     count_ink(canvas, &plain, "one two th"));
    ck_assert_int_eq(fab_measure_text(&typed, "one two three\nfour").height, 3 * 16);
    fab_canvas_close(canvas);
}
END_TEST

START_TEST(pasted_text_shows_as_it_did_where_it_came_from)
{
    struct fab_error error;
    struct fab_canvas *canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    const char *pasted = "a\u00A0b\u200Bc\u00ADd\uFE0F";
    ck_assert_int_eq(width_of(pasted), width_of("a bcd"));
    ck_assert_int_eq(count_ink(canvas, FAB_STYLE(0), pasted),
                     count_ink(canvas, FAB_STYLE(0), "a bcd"));
    ck_assert_int_eq(width_of("Zoe\u0308"), width_of("Zoe"));
    ck_assert_int_gt(count_ink(canvas, FAB_STYLE(0), "Zoe\u0308"),
                     count_ink(canvas, FAB_STYLE(0), "Zoe"));
    fab_canvas_close(canvas);
}
END_TEST

static void expect_figure(struct fab_figure figure, const char *text)
{
    ck_assert_str_eq(figure.text, text);
}

START_TEST(figures_are_written_as_people_read_them)
{
    expect_figure(fab_figure_grouped(999), "999");
    expect_figure(fab_figure_grouped(1000), "1,000");
    expect_figure(fab_figure_grouped(UINT64_MAX), "18,446,744,073,709,551,615");
    expect_figure(fab_figure_short(9999, 4), "9999");
    expect_figure(fab_figure_short(12999, 4), "12k");
    expect_figure(fab_figure_short(1000000, 4), "1M");
    expect_figure(fab_figure_short(UINT64_MAX, 4), "18E");
    expect_figure(fab_figure_clock(125409), "2:05.40");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lines_break_where_readers_expect, 0, FAB_COUNT(wrappings));
    tcase_add_test(tests, broken_utf8_is_a_replacement_mark);
    tcase_add_test(tests, digits_have_one_width_and_all_of_ascii_has_ink);
    tcase_add_test(tests, chinese_is_sharp);
    tcase_add_test(tests, pasted_text_shows_as_it_did_where_it_came_from);
    tcase_add_test(tests, typed_text_appears_in_reading_order);
    tcase_add_test(tests, figures_are_written_as_people_read_them);
    tcase_add_loop_test(tests, ink_stays_in_its_box_and_no_outline_covers_it, 0, 6);
}
