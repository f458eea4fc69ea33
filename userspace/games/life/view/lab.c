/* The lab's rows, and the help for the chosen one. */
#include "view.h"

#include "../lab.h"

#include <stdio.h>

static struct fab_figure value_of(const struct game *game, enum lab_row row)
{
    const struct state *state = game->state;
    const struct fab_life_rule rule = game->store->rule;
    const struct named_rule *named = lab_named_rule(game);
    const int32_t trees = row == LAB_BIRTH ? rule.tree_birth : rule.squirrel_need;
    struct fab_figure words = view_speed(game);
    const size_t size = sizeof words.text;
    if (row == LAB_RULE) {
        snprintf(words.text, size, "%s", named != NULL ? named->name : "Your own");
    } else if (row == LAB_BIRTH || row == LAB_SURVIVE) {
        snprintf(words.text, size, "%d tree%s", trees, trees == 1 ? "" : "s");
    } else if (row == LAB_SIZE) {
        snprintf(words.text, size, "%d×%d", state->width, state->height);
    } else if (row == LAB_EDGES) {
        snprintf(words.text, size, "%s", state->edges == FAB_LIFE_WRAP ? "Wrap" : "Dead");
    } else if (row == LAB_DENSITY) {
        snprintf(words.text, size, "%d%%", state->density);
    }
    return words;
}

static void draw_counts(const struct game *game, struct fab_canvas *canvas, enum lab_row row,
                        int32_t y)
{
    const int32_t pitch = LAB_VALUE_WIDTH / NEIGHBOUR_COUNTS;
    const uint32_t counts = row == LAB_BIRTH ? game->store->rule.birth : game->store->rule.survive;
    for (int32_t count = 0; count < NEIGHBOUR_COUNTS; count++) {
        const struct fab_rect box = {LAB_VALUE_X + count * pitch + 1, y + 3, pitch - 2, 18};
        const bool on = counts >> count & 1;
        const fab_colour digit = on                               ? FAB_INK
                                 : row == LAB_BIRTH && count == 0 ? FAB_STEEL
                                                                  : FAB_MIST;
        fab_draw_fill(canvas, box, on ? FAB_LEAF : FAB_RGB(0x1F1E3E));
        fab_draw_text(canvas, box.x + box.width / 2 + 1, y + 4,
                      &(struct fab_text_style){.colour = digit, .align = FAB_ALIGN_CENTRE}, "%d",
                      count);
        if ((int32_t)row == game->state->lab_row && count == game->state->lab_count) {
            fab_draw_outline(canvas, fab_rect_grown(box, 1), 1, FAB_GOLD);
        }
    }
}

struct wording {
    const char *label, *help;
};

static struct wording wording_of(const struct game *game, enum lab_row row)
{
    static const struct wording rows[LAB_ROWS] = {
        {"Rule", "A rule of your own making. Left and right go back to the famous ones."},
        {"Born with",
         "An empty cell comes alive if it has one of these numbers of live neighbours."},
        {"Survives with",
         "A live cell stays alive if it has one of these numbers of live neighbours."},
        {"Speed", "Generations a second. The number keys set it too, and KEY0 runs flat out."},
        {"World", "A new size sows a new world. 80×478 is that of the classic Spartan-3 build."},
        {"Edges",
         "Nothing lives beyond dead edges. What leaves by one that wraps comes back opposite."},
        {"Density", "How much of the next random world is alive."},
        {"New random world", "Sow the whole world afresh, at that density."},
        {"Back to generation 0", "Run the same beginning again, perhaps under another rule."},
        {"Clear the world", "Stop, and start from nothing."},
        {"Patterns…", "Gliders, guns and other classics, to stamp or to watch alone."},
    };
    static const struct wording forest_rows[] = {
        {"Trees sprout by",
         "A tree sprouts beside exactly this many trees, and lives on beside two or three."},
        {"Squirrels need",
         "Beside two squirrels and at least this many trees, a squirrel is born."},
    };
    const struct named_rule *named = lab_named_rule(game);
    if (row == LAB_RULE && named != NULL) {
        return (struct wording){rows[row].label, named->note};
    }
    const bool about_counts = row == LAB_BIRTH || row == LAB_SURVIVE;
    return about_counts && game_has_squirrels(game) ? forest_rows[row - LAB_BIRTH] : rows[row];
}

void view_lab(const struct game *game, struct fab_canvas *canvas)
{
    static const struct fab_prompt prompts[] = {
        {FAB_LEFT, "Change", "← →"}, {FAB_A, "OK", NULL}, {FAB_B, "Close", NULL}};
    static const struct fab_text_style value = {.colour = FAB_PAPER, .align = FAB_ALIGN_CENTRE};
    const struct fab_rect list = LAB_LIST;
    const enum lab_row chosen = (enum lab_row)(game->state->lab_row % LAB_ROWS);
    fab_draw_box(canvas, LAB_BOX);
    for (enum lab_row row = LAB_RULE; row < LAB_ROWS; row++) {
        const int32_t y = list.y + (int32_t)row * LAB_ROW_HEIGHT;
        view_row(canvas, (struct fab_rect){list.x, y, list.width, LAB_ROW_HEIGHT},
                 wording_of(game, row).label, row == chosen);
        if (row == LAB_SPEED || row == LAB_SOW) {
            fab_draw_fill(canvas, (struct fab_rect){list.x, y, list.width, 1}, FAB_SLATE);
        }
        if (lab_row_has_counts(game, row)) {
            draw_counts(game, canvas, row, y);
        } else if (row < LAB_SOW) {
            const struct fab_text_style arrow = {.colour = row == chosen ? FAB_GOLD : FAB_STEEL,
                                                 .align = FAB_ALIGN_CENTRE};
            fab_draw_text(canvas, LAB_VALUE_X + 6, y + 4, &arrow, "◀");
            fab_draw_text(canvas, LAB_VALUE_X + LAB_VALUE_WIDTH - 6, y + 4, &arrow, "▶");
            fab_draw_text(canvas, LAB_VALUE_X + LAB_VALUE_WIDTH / 2, y + 4, &value, "%s",
                          value_of(game, row).text);
        }
    }
    const struct fab_rect help = {list.x, list.y + list.height + 6, list.width, 68};
    fab_draw_fill(canvas, help, FAB_RGB(0x1F1E3E));
    fab_push_panel(canvas, help);
    fab_draw_text(
        canvas, 8, 8,
        &(struct fab_text_style){.colour = FAB_PAPER, .wrap_width = help.width - 16, .line_gap = 2},
        "%s", wording_of(game, chosen).help);
    fab_pop_panel(canvas);
    fab_draw_prompts(canvas, list.x + list.width / 2, help.y + help.height + 9, prompts,
                     FAB_COUNT(prompts));
}
