#include "game.h"

#include <stdarg.h>
#include <stdio.h>

enum { NIGHT_LIGHT = 55, CHIP_GRAVITY = 28 };

void game_tell(struct game *game, const char *format, ...)
{
    struct news *news = &game->state->news;
    *news = (struct news){.frames = NEWS_FRAMES};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(news->text, sizeof news->text, format, arguments);
    va_end(arguments);
}

void game_burst(struct game *game, const struct fab_body *from, fab_colour colour, int32_t count)
{
    struct state *state = game->state;
    for (; count > 0 && state->chip_count < MAX_CHIPS; count--) {
        struct chip *chip = &state->chips[state->chip_count++];
        chip->x = from->x + game_random(game, 0, from->width * FAB_ONE);
        chip->y = from->y + game_random(game, 0, from->height * FAB_ONE);
        chip->vx = game_random(game, -200, 200);
        chip->vy = game_random(game, -400, -60);
        chip->colour = mix_colours(colour, FAB_RGB(0xFFFFFF), game_random(game, 0, 70));
        chip->life = (uint8_t)game_random(game, 14, 28);
    }
}

void game_move_chips(struct game *game)
{
    struct state *state = game->state;
    for (int32_t i = state->chip_count - 1; i >= 0; i--) {
        struct chip *chip = &state->chips[i];
        chip->vy += CHIP_GRAVITY;
        chip->x += chip->vx;
        chip->y += chip->vy;
        if (chip->life == 0) {
            *chip = state->chips[--state->chip_count];
        } else {
            chip->life--;
        }
    }
}

bool game_is_occupied(const struct game *game, int32_t x, int32_t y)
{
    const struct fab_body cell = cell_body(x, y);
    for (int32_t i = 0; i < game->state->creature_count; i++) {
        if (fab_bodies_overlap(&cell, &game->state->creatures[i].body)) {
            return true;
        }
    }
    return fab_bodies_overlap(&cell, &game->state->player.body);
}

struct sky_colour game_sky(const struct game *game)
{
    const struct content *content = game->content;
    const int32_t place = game->state->hour * content->sky_count / 24;
    const struct sky_colour *from = &content->sky[fab_whole(place) % content->sky_count];
    const struct sky_colour *to = &content->sky[(fab_whole(place) + 1) % content->sky_count];
    const int32_t part = place % FAB_ONE;
    return (struct sky_colour){mix_colours(from->zenith, to->zenith, part),
                               mix_colours(from->horizon, to->horizon, part),
                               from->light + (to->light - from->light) * part / FAB_ONE};
}

bool game_is_night(const struct game *game)
{
    return game_sky(game).light < NIGHT_LIGHT;
}
