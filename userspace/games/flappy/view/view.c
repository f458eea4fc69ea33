/* The title, and the scenes of play by hand. */
#include "view.h"

#include "../scenes.h"

enum { FIELD_LEFT = 120, MIDDLE = FAB_SCREEN_WIDTH / 2, PROMPTS_Y = 446 };

static void draw_title(const struct view *view)
{
    static const struct fab_prompt controls[] = {
        {FAB_START, "Start", NULL},
        {FAB_A, "Flap", NULL},
        {FAB_X, "Watch them learn", NULL},
        {FAB_Y, "Race a trained bird", NULL},
    };
    const struct fab_image *logo = view->art[ART_LOGO];
    draw_sea(view);
    fab_draw_sprite(view->canvas,
                    &(struct fab_sprite){.image = logo, .x = MIDDLE - logo->width / 2, .y = 40});
    fab_draw_text(view->canvas, MIDDLE, 138, FAB_CAPTION(.colour = FAB_PAPER),
                  "Anyone can learn to fly. Even the chip.");
    for (int32_t i = 0; i < PUPILS; i++) {
        const int32_t rank = i / 2 + 1;
        draw_hovering(view, MIDDLE + 62 - 52 * rank, 238 + (i % 2 == 0 ? -1 : 1) * (14 + 11 * rank),
                      i, 1);
    }
    draw_hovering(view, MIDDLE + 100, 238, SCARF_PLAYER, 2);
    fab_draw_controls(view->canvas, MIDDLE, 350, controls, FAB_COUNT(controls));
    if (view->state->best > 0) {
        fab_draw_text(view->canvas, MIDDLE, 426, FAB_CAPTION(.colour = FAB_GOLD), "★ Best %d",
                      view->state->best);
    }
}

static void draw_rival_name(const struct view *view, int32_t rival)
{
    const struct fab_text_style style = {.colour = scarf_colour(SCARF_RIVAL), .outline = FAB_INK};
    const int32_t score = view->state->rival.score;
    if (rival >= 0) {
        fab_draw_text(view->canvas, 12, 30, &style, "Learner %d: %d", rival + 1, score);
    } else {
        fab_draw_text(view->canvas, 12, 30, &style, "%s: %d",
                      rival == RIVAL_GIVEN ? "Your table" : "Champion", score);
    }
}

static void draw_hold(const struct view *view)
{
    const struct state *state = view->state;
    const struct fab_prompt prompts[] = {
        {FAB_A, "Flap", NULL},
        {FAB_X, "Watch them learn", NULL},
        {FAB_Y, state->racing ? "Fly alone" : "Race a trained bird", NULL},
    };
    const int32_t x = FIELD_LEFT + state->player.x + view->rules->bird_width / 2;
    const int32_t y = state->player.bird.y + view->rules->bird_height / 2;
    if (state->racing) {
        draw_hovering(view, x - 30, y - 26, SCARF_RIVAL, 1);
    }
    draw_hovering(view, x, y, SCARF_PLAYER, 1);
    fab_draw_text(view->canvas, x, y - 100, FAB_CAPTION(.colour = FAB_PAPER, .scale = 2),
                  state->racing ? "Ready to race?" : "Ready?");
    fab_draw_prompts(view->canvas, MIDDLE, PROMPTS_Y, prompts, FAB_COUNT(prompts));
}

static const char *verdict(const struct state *state)
{
    if (state->racing) {
        return !state->rival.dead                         ? "The trained bird flies on."
               : state->player.score > state->rival.score ? "You beat the machine!"
               : state->player.score < state->rival.score ? "The trained bird wins."
                                                          : "A dead heat.";
    }
    return state->new_best ? "★ A new best! ★" : "The water is lovely, really.";
}

static void draw_game_over(const struct view *view)
{
    static const struct fab_prompt again = {FAB_A, "Fly again", NULL};
    const struct state *state = view->state;
    const int32_t rising = fab_max(OVER_FRAMES - state->timer, 0);
    const int32_t top = 116 + rising * rising / 2;
    struct fab_text_style style = {.scale = 2, .colour = FAB_CORAL, .align = FAB_ALIGN_CENTRE};
    fab_draw_box(view->canvas, (struct fab_rect){MIDDLE - 130, top, 260, 190});
    fab_draw_text(view->canvas, MIDDLE, top + 14, &style, "Game over");
    for (int32_t i = 0; i < 2; i++) {
        const int32_t x = MIDDLE - 58 + 116 * i;
        style.scale = 1;
        style.colour = FAB_MIST;
        fab_draw_text(view->canvas, x, top + 56, &style, i == 0 ? "Score" : "Best");
        style.scale = state->best < 10000 ? 3 : 1;
        style.colour = i == 0 ? FAB_PAPER : FAB_GOLD;
        fab_draw_text(view->canvas, x, top + 70, &style, "%d", i == 0 ? state->score : state->best);
    }
    style.scale = 1;
    style.colour = state->new_best ? FAB_GOLD : FAB_MIST;
    fab_draw_text(view->canvas, MIDDLE, top + 124, &style, "%s", verdict(state));
    fab_draw_prompts(view->canvas, MIDDLE, top + 154, &again, 1);
}

static void draw_game(const struct view *view, int32_t rival)
{
    const struct state *state = view->state;
    const struct fab_text_style best = {.colour = FAB_GOLD, .outline = FAB_INK};
    draw_pipes(view, &state->player, FIELD_LEFT);
    if (state->scene != SCENE_HOLD) {
        if (state->racing) {
            draw_flight(view, &state->rival, FIELD_LEFT, SCARF_RIVAL);
        }
        draw_flight(view, &state->player, FIELD_LEFT, SCARF_PLAYER);
    }
    draw_sea(view);
    draw_bursts(view, &state->rival, FIELD_LEFT);
    draw_bursts(view, &state->player, FIELD_LEFT);
    fab_draw_text(view->canvas, 12, 10, &best, "★ Best %d", state->best);
    if (state->racing) {
        draw_rival_name(view, rival);
    }
    if (state->next_pilot == PILOT_LEARNER && state->scene != SCENE_HOLD) {
        fab_draw_text(view->canvas, MIDDLE, PROMPTS_Y, FAB_CAPTION(.colour = FAB_PAPER),
                      "The learners fly next");
    }
    if (state->scene == SCENE_OVER) {
        draw_game_over(view);
    } else {
        draw_score(view, MIDDLE, state->score);
    }
    if (state->scene == SCENE_HOLD) {
        draw_hold(view);
    }
}

void view_draw(const struct fab_play *play, struct fab_canvas *canvas)
{
    const struct state *state = play->state;
    const struct fab_flappy_rules *rules = school_rules(play->store);
    const bool moving = state->scene == SCENE_PLAY || state->scene == SCENE_LEARN;
    const struct view view = {
        .canvas = canvas,
        .state = state,
        .school = play->store,
        .rules = rules,
        .art = ((const struct assets *)play->data)->art,
        .lag =
            moving ? fab_max(FAB_FRAMES_PER_SECOND - rules->steps_per_second - state->tick, 0) : 0,
    };
    if (state->scene == SCENE_LEARN) {
        draw_classroom(&view);
        return;
    }
    draw_backdrop(&view);
    if (state->scene == SCENE_TITLE) {
        draw_title(&view);
    } else {
        draw_game(&view, scenes_rival(play));
    }
}
