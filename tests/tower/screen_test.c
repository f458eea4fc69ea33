/* What the player sees: speeches, notices and the hidden bar. */
#include "tower/layout.h" /* before the rig, whose `state` its parameters would shadow */

#include "rig.h"

#include "draw/canvas.h"
#include "tower/rules/show.h"
#include "tower/view/phrases.h"

#include <fabricade/text.h>
#include <string.h>

typedef uint32_t screen[FAB_SCREEN_HEIGHT * FAB_SCREEN_WIDTH];

static void photograph(screen pixels)
{
    struct fab_error error;
    struct fab_canvas *canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    ck_assert_ptr_nonnull(canvas);
    fab_canvas_begin(canvas, FAB_RGB(0));
    tower_game.draw(&session.play, canvas);
    ck_assert(fab_canvas_render(canvas, NULL, &error));
    memcpy(pixels, fab_canvas_pixels(canvas), sizeof(screen));
    fab_canvas_close(canvas);
}

static int32_t differences(const screen a, const screen b, struct fab_rect area)
{
    int32_t count = 0;
    for (int32_t i = 0; i < FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT; i++) {
        count += a[i] != b[i] && fab_rect_holds(area, i % FAB_SCREEN_WIDTH, i / FAB_SCREEN_WIDTH);
    }
    return count;
}

static const struct fab_rect whole = {0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT};

/* The opening's last speech is the longest. */
START_TEST(a_speech_covers_neither_a_panel_nor_the_knight)
{
    static screen speaking, silent;
    rig_title();
    for (int32_t taps = 0; taps < 3; taps++) {
        tap(FAB_A);
    }
    ck_assert_int_eq(state->scene, SCENE_TALKING);
    state->player.y = _i;
    state->scene_time = 1000;
    photograph(speaking);
    state->scene = SCENE_WALKING;
    photograph(silent);
    const struct point origin = ((const struct tuning *)session.play.tuning)->panels.floor;
    const struct fab_rect floor = placed(origin, (struct fab_rect){0, 0, FLOOR_SIZE, FLOOR_SIZE});
    const struct fab_rect his_row = {floor.x, floor.y + _i * TILE + 8, FLOOR_SIZE, TILE - 16};
    ck_assert_int_gt(differences(speaking, silent, floor), 10000);
    ck_assert_int_eq(differences(speaking, silent, whole), differences(speaking, silent, floor));
    ck_assert_int_eq(differences(speaking, silent, his_row), 0);
}
END_TEST

START_TEST(a_speech_is_typed_a_line_at_a_time)
{
    static screen early, late;
    rig_title();
    tap(FAB_A);
    state->scene_time = 14;
    photograph(early);
    state->scene_time = 1000;
    photograph(late);
    ck_assert_int_eq(differences(early, late, (struct fab_rect){0, 0, FAB_SCREEN_WIDTH, 78}), 0);
    ck_assert_int_gt(differences(early, late, (struct fab_rect){164, 98, 30, 16}), 0);
}
END_TEST

static void expect_notice_to_fit(enum notice_kind notice, const struct kind *subject)
{
    struct world world = tower_world(&session.play);
    show_notice(&world, notice, subject, 99999);
    const struct phrase phrase = describe_notice(&world);
    ck_assert_msg(fab_measure_text(FAB_STYLE(0), phrase.text).width <= BAR_WIDTH - 16, "%s",
                  phrase.text);
}

START_TEST(every_notice_fits_the_bar)
{
    rig_begin();
    state->language = _i;
    for (enum notice_kind notice = NOTICE_NONE; notice < NOTICE_COUNT; notice++) {
        expect_notice_to_fit(notice, NULL);
    }
    for (const struct kind *kind = content->kinds; kind < content->kinds + content->kind_count;
         kind++) {
        expect_notice_to_fit(kind->role == ROLE_MONSTER ? NOTICE_TOO_COSTLY
                             : kind->skill.cost > 0     ? NOTICE_READY
                             : kind->role == ROLE_ITEM  ? NOTICE_GOT
                                                        : NOTICE_LOCKED,
                             kind);
    }
}
END_TEST

START_TEST(the_pause_menu_follows_the_language)
{
    rig_begin();
    ck_assert_ptr_null(tower_game.translate(&session.play, "Save"));
    tap(FAB_SELECT);
    ck_assert_str_eq(tower_game.translate(&session.play, "Save"), "存档");
}
END_TEST

START_TEST(a_button_under_the_book_takes_no_click)
{
    const struct fab_input click = {
        .pressed = UINT64_C(1) << FAB_CLICK, .pointer_x = 560, .pointer_y = 450};
    rig_begin();
    tap(FAB_X);
    fab_session_update(&session, &click);
    ck_assert(state->scene == SCENE_WALKING && state->language == LANGUAGE_ENGLISH);
    fab_session_update(&session, &click);
    ck_assert_int_eq(state->language, LANGUAGE_CHINESE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_speech_covers_neither_a_panel_nor_the_knight, 0, SIDE);
    tcase_add_test(tests, a_speech_is_typed_a_line_at_a_time);
    tcase_add_loop_test(tests, every_notice_fits_the_bar, 0, LANGUAGE_COUNT);
    tcase_add_test(tests, the_pause_menu_follows_the_language);
    tcase_add_test(tests, a_button_under_the_book_takes_no_click);
}
