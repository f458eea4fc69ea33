#include "ui/shapes.h"

#include <fabricade/numbers.h>
#include <fabricade/ui.h>

enum { CAP_HEIGHT = 20, CAP_GAP = 6, PROMPT_GAP = 16, ROW_HEIGHT = 24, BOX_MARGIN = 14 };

static const struct fab_text_style cap_style = {.colour = FAB_INK, .align = FAB_ALIGN_CENTRE};
static const struct fab_text_style action_style = {.colour = FAB_PAPER, .outline = FAB_INK};

static const char *cap_text(const struct fab_prompt *prompt)
{
    return prompt->cap != NULL ? prompt->cap : fab_key_name(prompt->control);
}

static const char *action_text(const struct fab_prompt *prompt)
{
    return prompt->action != NULL ? prompt->action : "";
}

static int32_t cap_width(const struct fab_prompt *prompt)
{
    return fab_max(CAP_HEIGHT, fab_measure_text(&cap_style, cap_text(prompt)).width + 9);
}

static int32_t action_width(const struct fab_prompt *prompt)
{
    return fab_measure_text(&action_style, action_text(prompt)).width;
}

/* The cap ends at x, and the words follow it. */
static void draw_prompt(struct fab_canvas *canvas, int32_t x, int32_t y,
                        const struct fab_prompt *prompt)
{
    const int32_t width = cap_width(prompt);
    const int32_t left = x - width;
    fab_draw_rounded(canvas, (struct fab_rect){left, y, width, CAP_HEIGHT}, 2, FAB_INK);
    fab_draw_rounded(canvas, (struct fab_rect){left + 1, y + 13, width - 2, 6}, 1, FAB_STEEL);
    fab_draw_rounded(canvas, (struct fab_rect){left + 1, y + 12, width - 2, 5}, 1, FAB_MIST);
    fab_draw_rounded(canvas, (struct fab_rect){left + 1, y + 1, width - 2, 15}, 1, FAB_PAPER);
    fab_draw_text(canvas, left + (width + 1) / 2, y, &cap_style, "%s", cap_text(prompt));
    fab_draw_text(canvas, x + CAP_GAP, y + 1, &action_style, "%s", action_text(prompt));
}

void fab_draw_prompts(struct fab_canvas *canvas, int32_t x, int32_t y,
                      const struct fab_prompt *prompts, size_t count)
{
    int32_t width = -PROMPT_GAP;
    for (size_t i = 0; i < count; i++) {
        width += cap_width(&prompts[i]) + CAP_GAP + action_width(&prompts[i]) + PROMPT_GAP;
    }
    x -= width / 2;
    for (size_t i = 0; i < count; i++) {
        x += cap_width(&prompts[i]);
        draw_prompt(canvas, x, y, &prompts[i]);
        x += CAP_GAP + action_width(&prompts[i]) + PROMPT_GAP;
    }
}

void fab_draw_controls(struct fab_canvas *canvas, int32_t x, int32_t y,
                       const struct fab_prompt *prompts, size_t count)
{
    const size_t rows = (count + 1) / 2;
    int32_t caps[2] = {0}, actions[2] = {0};
    for (size_t i = 0; i < count; i++) {
        const size_t column = i >= rows;
        caps[column] = fab_max(caps[column], cap_width(&prompts[i]));
        actions[column] = fab_max(actions[column], CAP_GAP + action_width(&prompts[i]));
    }
    const int32_t second = caps[0] + actions[0] + (count > 1 ? PROMPT_GAP + 8 : 0);
    const int32_t width = second + caps[1] + actions[1] + 2 * BOX_MARGIN;
    const int32_t left = x - width / 2;
    fab_draw_box(canvas, (struct fab_rect){left, y, width, (int32_t)rows * ROW_HEIGHT + 20});
    for (size_t i = 0; i < count; i++) {
        const int32_t row = (int32_t)(i >= rows ? i - rows : i);
        draw_prompt(canvas, left + BOX_MARGIN + (i >= rows ? second + caps[1] : caps[0]),
                    y + 12 + row * ROW_HEIGHT, &prompts[i]);
    }
}
