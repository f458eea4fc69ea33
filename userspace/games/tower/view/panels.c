/* The panels round the floor: its name, the knight, his pack, and the bar of notices and buttons.
 */
#include "painter.h"

#include "../rules/explore.h"
#include "../rules/walk.h"

enum { NOTICE_FRAMES = 360, BANNER_HEIGHT = 32, STAT_ROW = 24 };

static void paint_banner(const struct painter *painter)
{
    const struct world *world = painter->world;
    const struct phrase name = fill_in(word(world, WORD_FLOOR), floor_name(world, world->floor),
                                       world->floor - world->content->floors + 1, "");
    open_box(painter, painter->panels->banner, FLOOR_SIZE + 8, BANNER_HEIGHT);
    fab_draw_text(painter->canvas, FLOOR_SIZE / 2 + 4, 8,
                  FAB_STYLE(.colour = FAB_GOLD, .align = FAB_ALIGN_CENTRE), "%s", name.text);
    fab_pop_panel(painter->canvas);
}

static void paint_stat(const struct painter *painter, enum stat_id stat, int32_t y,
                       fab_colour colour)
{
    const struct world *world = painter->world;
    fab_draw_fill(painter->canvas, (struct fab_rect){7, y - 2, SIDE_PANEL_WIDTH - 14, 21},
                  FAB_RGB(0x1E1C3C));
    paint_icon(painter, stat, 9, y);
    fab_draw_text(painter->canvas, 28, y, FAB_STYLE(.colour = FAB_MIST), "%s",
                  say(world, &world->content->stat_labels[stat]));
    fab_draw_text(painter->canvas, SIDE_PANEL_WIDTH - 9, y,
                  FAB_STYLE(.colour = colour, .align = FAB_ALIGN_RIGHT), "%s",
                  fab_figure_short(world->player->stats[stat], stat == STAT_HEALTH ? 6 : 4).text);
}

static void paint_energy(const struct painter *painter, int32_t y)
{
    struct fab_canvas *canvas = painter->canvas;
    const struct state *state = painter->state;
    const struct kind *skill = ready_skill(painter->world);
    const int32_t full = state->shown_energy / SEGMENT_ENERGY;
    paint_stat(painter, STAT_ENERGY, y, FAB_SKY);
    for (int32_t segment = 0; segment < ENERGY_SEGMENTS; segment++) {
        const int32_t x = 8 + segment * 23, top = y + 22;
        const int32_t level =
            fab_clamp(state->shown_energy - segment * SEGMENT_ENERGY, 0, SEGMENT_ENERGY);
        const bool pledged = skill != NULL && segment < full && segment >= full - skill->skill.cost;
        const fab_colour colour = pledged          ? (state->time / 10 % 2 ? FAB_GOLD : FAB_EMBER)
                                  : segment < full ? FAB_SKY
                                                   : FAB_RGB(0x3A6EA8);
        fab_draw_outline(painter->canvas, (struct fab_rect){x, top, SEGMENT_ENERGY + 2, 14}, 1,
                         segment < full ? FAB_MIST : FAB_STEEL);
        fab_push_panel(canvas, (struct fab_rect){x + 1, top + 1, level, 12});
        fab_draw_fill(canvas, (struct fab_rect){0, 0, level, 12}, colour);
        fab_draw_fill(canvas, (struct fab_rect){0, 1, level, 3}, FAB_RGBA(0xFFFFFF, 90));
        fab_draw_fill(canvas, (struct fab_rect){0, 9, level, 3}, FAB_RGBA(0, 70));
        fab_draw_fill(canvas, (struct fab_rect){state->time % 90 * 2 - x, 0, 5, 12},
                      FAB_RGBA(0xFFFFFF, 130));
        fab_pop_panel(canvas);
    }
}

static void paint_hero_panel(const struct painter *painter)
{
    static const enum stat_id rows[] = {STAT_HEALTH, STAT_ATTACK,     STAT_DEFENCE,
                                        STAT_LEVEL,  STAT_EXPERIENCE, STAT_COINS};
    const int32_t *stats = painter->state->player.stats;
    open_box(painter, painter->panels->hero, SIDE_PANEL_WIDTH, FLOOR_SIZE + 8);
    paint_portrait(painter, find_kind(painter->world->content, "knight"), 30, 10, 70);
    int32_t y = 88;
    for (size_t row = 0; row < FAB_COUNT(rows); row++, y += STAT_ROW) {
        const bool weak =
            stats[STAT_WEAKNESS] > 0 && (rows[row] == STAT_ATTACK || rows[row] == STAT_DEFENCE);
        paint_stat(painter, rows[row], y,
                   weak                      ? FAB_CORAL
                   : rows[row] == STAT_COINS ? FAB_GOLD
                                             : FAB_PAPER);
    }
    paint_energy(painter, y + 4);
    y += 50;
    for (enum stat_id ailment = STAT_POISON; ailment <= STAT_CURSE; ailment++) {
        if (stats[ailment] > 0) {
            paint_stat(painter, ailment, y, FAB_CORAL);
            y += STAT_ROW - 1;
        }
    }
    fab_pop_panel(painter->canvas);
}

static void paint_pack_items(const struct painter *painter)
{
    const struct kind *items[PACK_SLOTS];
    const int32_t count = list_pack(painter->world, false, items, PACK_SLOTS);
    fab_draw_text(painter->canvas, 12, 87, FAB_STYLE(.colour = FAB_GOLD), "%s",
                  word(painter->world, WORD_PACK));
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const struct fab_rect area = pack_slot_area(slot);
        if (slot >= count) {
            fab_draw_fill(painter->canvas, area, FAB_RGB(0x1E1C3C));
            continue;
        }
        paint_portrait(painter, items[slot], area.x, area.y, area.width);
        const int32_t held = tally_of(&painter->state->player.items, items[slot]->id);
        if (held > 1) {
            fab_draw_text(
                painter->canvas, area.x + area.width - 2, area.y + area.height - 10,
                FAB_STYLE(.font = FAB_FONT_SMALL, .outline = FAB_INK, .align = FAB_ALIGN_RIGHT),
                "%s", fab_figure_short(held, 4).text);
        }
    }
}

static void paint_skills(const struct painter *painter)
{
    const struct world *world = painter->world;
    const struct kind *skills[SKILL_ROWS];
    const int32_t count = list_pack(world, true, skills, SKILL_ROWS);
    fab_draw_text(painter->canvas, 12, 255, FAB_STYLE(.colour = FAB_GOLD), "%s",
                  word(world, WORD_SKILLS));
    for (int32_t row = 0; row < SKILL_ROWS; row++) {
        const struct fab_rect area = skill_row_area(row);
        const bool ready = row < count && skills[row] == ready_skill(world);
        fab_draw_fill(painter->canvas, area, ready ? FAB_RGB(0x7A4A22) : FAB_RGB(0x1E1C3C));
        if (row >= count) {
            continue;
        }
        const int32_t cost = skills[row]->skill.cost;
        const bool affordable = world->player->stats[STAT_ENERGY] >= cost * SEGMENT_ENERGY;
        fab_draw_text(painter->canvas, area.x + 4, area.y + 3,
                      FAB_STYLE(.colour = ready        ? FAB_GOLD
                                          : affordable ? FAB_PAPER
                                                       : FAB_STEEL),
                      "%d %s", row + 1, say(world, &skills[row]->name));
        for (int32_t pip = 1; pip <= cost; pip++) {
            fab_draw_fill(painter->canvas,
                          (struct fab_rect){area.x + area.width - 2 - pip * 6, area.y + 6, 4, 10},
                          affordable ? FAB_SKY : FAB_STEEL);
        }
    }
}

static void paint_pack_panel(const struct painter *painter)
{
    open_box(painter, painter->panels->pack, SIDE_PANEL_WIDTH, FLOOR_SIZE + 8);
    for (enum stat_id key = STAT_YELLOW_KEYS; key <= STAT_RED_KEYS; key++) {
        paint_stat(painter, key, 13 + (int32_t)(key - STAT_YELLOW_KEYS) * STAT_ROW, FAB_PAPER);
    }
    paint_pack_items(painter);
    paint_skills(painter);
    fab_pop_panel(painter->canvas);
}

/* What the pointer is on; NULL if that needs no words. */
static const struct kind *pointed_kind(const struct painter *painter)
{
    const int32_t cell = pointed_cell(painter->state, painter->panels->floor);
    const struct thing *thing = cell != NOWHERE ? painter->world->at[cell] : NULL;
    const bool described =
        thing != NULL && (thing->kind->role == ROLE_MONSTER || thing->kind->role == ROLE_ITEM);
    return described ? thing->kind : pointed_item(painter->world);
}

static void paint_notice(const struct painter *painter)
{
    const struct world *world = painter->world;
    const struct notice *notice = &painter->state->notice;
    const struct kind *kind = painter->state->scene == SCENE_WALKING ? pointed_kind(painter) : NULL;
    const struct fab_text_style style = {.colour = notice->age < 12 ? FAB_GOLD : FAB_PAPER,
                                         .align = FAB_ALIGN_CENTRE};
    if (notice->kind != NOTICE_NONE &&
        notice->age < (kind != NULL ? NOTICE_FRAMES / 3 : NOTICE_FRAMES)) {
        fab_draw_text(painter->canvas, BAR_WIDTH / 2, 12, &style, "%s",
                      describe_notice(world).text);
    } else if (kind != NULL) {
        const struct phrase about = kind->role == ROLE_ITEM
                                        ? describe_item(world, kind)
                                        : describe_powers(world, &kind->monster, false);
        fab_draw_text(painter->canvas, BAR_WIDTH / 2, 12, &style, "%s%s%s", say(world, &kind->name),
                      about.text[0] != '\0' ? " · " : "", about.text);
    } else {
        fab_draw_text(painter->canvas, BAR_WIDTH / 2, 12,
                      FAB_STYLE(.colour = FAB_MIST, .align = FAB_ALIGN_CENTRE), "%s",
                      say(world, &world->content->notices[NOTICE_NONE]));
    }
}

static void paint_bar(const struct painter *painter)
{
    static const enum word labels[BUTTON_COUNT] = {WORD_BOOK, WORD_TRAVEL, WORD_SKILL, WORD_UNDO,
                                                   WORD_OTHER_LANGUAGE};
    open_box(painter, painter->panels->bar, BAR_WIDTH, BAR_HEIGHT);
    paint_notice(painter);
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        const struct fab_rect area = button_area(button);
        const bool pointed = pointer_in(painter->state, painter->panels->bar, area);
        fab_draw_button(painter->canvas, area, false, pointed);
        paint_icon(painter, ICON_FIRST_BUTTON + button, area.x + 5, area.y + 6);
        fab_draw_prompts(painter->canvas, area.x + area.width / 2 + 10, area.y + 4,
                         &(struct fab_prompt){BUTTON_CONTROLS[button],
                                              .action = word(painter->world, labels[button])},
                         1);
    }
    fab_pop_panel(painter->canvas);
}

void paint_panels(const struct painter *painter)
{
    paint_banner(painter);
    paint_hero_panel(painter);
    paint_pack_panel(painter);
    paint_bar(painter);
}
