/* The monster book: what each fight on this floor costs, and what would make it cheaper. */
#include "painter.h"

#include "../rules/walk.h"

#include <string.h>

static void paint_numbers(const struct painter *painter, const struct monster *monster, int32_t y)
{
    const struct {
        enum stat_id icon;
        int32_t value, x;
    } numbers[] = {{STAT_HEALTH, monster->health, 62},
                   {STAT_ATTACK, monster->attack, 128},
                   {STAT_DEFENCE, monster->defence, 186},
                   {STAT_COINS, monster->coins, 244},
                   {STAT_EXPERIENCE, monster->experience, 302}};
    for (size_t index = 0; index < FAB_COUNT(numbers); index++) {
        paint_icon(painter, numbers[index].icon, numbers[index].x, y);
        fab_draw_text(painter->canvas, numbers[index].x + 19, y, FAB_STYLE(.colour = FAB_MIST),
                      "%s", fab_figure_short(numbers[index].value, 5).text);
    }
}

static void paint_forecast(const struct painter *painter, const struct kind *kind, int32_t y)
{
    const struct world *world = painter->world;
    const struct kind *ready = ready_skill(world);
    const struct battle_skill *skill = ready != NULL ? &ready->skill : NULL;
    const struct forecast now = forecast_against(world, kind);
    const bool too_hard = now.verdict == VERDICT_TOO_HARD;
    fab_draw_text(
        painter->canvas, BOOK_WIDTH - 18, y + 6,
        FAB_STYLE(.colour = colour_of_forecast(painter, now), .align = FAB_ALIGN_RIGHT), "%s",
        fill_in(word(world, too_hard ? WORD_CANNOT_HURT : WORD_COST), "", now.damage, "").text);

    int32_t stronger[STAT_COUNT];
    memcpy(stronger, world->player->stats, sizeof stronger);
    stronger[STAT_ATTACK] = fight_next_attack(world->player->stats, &kind->monster, skill);
    if (stronger[STAT_ATTACK] > 0) {
        const struct fab_figure then =
            fab_figure_short(fight_forecast(stronger, &kind->monster, skill).damage, 6);
        fab_draw_text(painter->canvas, BOOK_WIDTH - 18, y + 26,
                      FAB_STYLE(.colour = FAB_SKY, .align = FAB_ALIGN_RIGHT), "%s",
                      fill_in(word(world, too_hard ? WORD_FIRST_ATTACK : WORD_NEXT_ATTACK), "",
                              stronger[STAT_ATTACK], then.text)
                          .text);
    }
}

static void paint_entry(const struct painter *painter, const struct kind *kind, int32_t row,
                        bool chosen)
{
    const struct world *world = painter->world;
    const struct fab_rect area = book_row_area(row);
    fab_draw_fill(painter->canvas,
                  (struct fab_rect){area.x, area.y + 1, area.width, area.height - 2},
                  chosen ? FAB_SLATE : FAB_RGB(0x1B1936));
    paint_portrait(painter, kind, area.x + 3, area.y + 3, 42);
    const struct fab_rect name =
        fab_draw_text(painter->canvas, 62, area.y + 6,
                      FAB_STYLE(.colour = kind->monster.boss ? FAB_GOLD : FAB_PAPER), "%s",
                      say(world, &kind->name));
    fab_draw_text(painter->canvas, name.x + name.width + 10, name.y,
                  FAB_STYLE(.colour = FAB_RGB(0xE08CF0)), "%s",
                  describe_powers(world, &kind->monster, false).text);
    paint_numbers(painter, &kind->monster, area.y + 26);
    paint_forecast(painter, kind, area.y);
}

void paint_book(const struct painter *painter)
{
    const struct world *world = painter->world;
    const struct kind *kinds[CELLS];
    const int32_t count = list_monsters(world, kinds);
    const int32_t chosen = fab_clamp(painter->state->choice, 0, fab_max(0, count - 1));
    const int32_t page = chosen / BOOK_ROWS, *stats = world->player->stats;
    open_window(painter, painter->panels->book, BOOK_WIDTH, BOOK_HEIGHT,
                word(world, WORD_BOOK_TITLE));
    for (enum stat_id stat = STAT_HEALTH; stat <= STAT_DEFENCE; stat++) {
        paint_icon(painter, stat, 250 + (int32_t)stat * 70, 12);
        fab_draw_text(painter->canvas, 269 + (int32_t)stat * 70, 12, FAB_STYLE(.colour = FAB_PAPER),
                      "%s", fab_figure_short(stats[stat], 6).text);
    }
    if (count > BOOK_ROWS) {
        fab_draw_text(painter->canvas, BOOK_WIDTH - 42, 12,
                      FAB_STYLE(.colour = FAB_MIST, .align = FAB_ALIGN_RIGHT), "◀ %d/%d ▶",
                      page + 1, (count + BOOK_ROWS - 1) / BOOK_ROWS);
    }
    for (int32_t index = page * BOOK_ROWS; index < fab_min(count, (page + 1) * BOOK_ROWS);
         index++) {
        paint_entry(painter, kinds[index], index % BOOK_ROWS, index == chosen);
    }
    const int32_t foot = book_row_area(BOOK_ROWS).y + 4;
    fab_draw_fill(painter->canvas, (struct fab_rect){10, foot - 2, BOOK_WIDTH - 20, 1}, FAB_STEEL);
    const struct fab_rect about = fab_draw_text(
        painter->canvas, 16, foot + 4,
        FAB_STYLE(.colour = FAB_MIST, .wrap_width = BOOK_WIDTH - 32, .line_gap = 2), "%s",
        count > 0 ? say(world, &kinds[chosen]->about) : word(world, WORD_BOOK_EMPTY));
    if (count > 0) {
        fab_draw_text(
            painter->canvas, 16, about.y + about.height + 2,
            FAB_STYLE(.colour = FAB_RGB(0xE08CF0), .wrap_width = BOOK_WIDTH - 32, .line_gap = 2),
            "%s", describe_powers(world, &kinds[chosen]->monster, true).text);
    }
    fab_pop_panel(painter->canvas);
}
