#include "flight.h"

enum { FALL_GRAVITY = FAB_ONE / 3, FASTEST_FALL = 10 * FAB_ONE, BOUNCE = -3 * FAB_ONE, SUNK = 600 };

struct flight flight_of(const struct fab_flappy_rules *rules, struct fab_bird bird)
{
    return (struct flight){.x = rules->bird_x,
                           .bird = bird,
                           .behind = {NO_GAP, NO_GAP},
                           .since_crash = LONG_AGO,
                           .since_splash = LONG_AGO};
}

void flight_follow(struct flight *flight, struct fab_bird bird)
{
    if (bird.pipe_x > flight->bird.pipe_x) {
        flight->behind[1] = flight->behind[0];
        flight->behind[0] = flight->bird.gap_top;
        flight->score += flight->score < INT32_MAX;
    }
    flight->bird = bird;
}

void flight_step(struct flight *flight, const struct fab_flappy_rules *rules, bool flap)
{
    struct fab_bird bird = flight->bird;
    flight->dead = fab_bird_step(rules, &bird, flap);
    flight_follow(flight, bird);
    if (flight->dead) {
        flight->since_crash = 0;
        flight->crash_y = bird.y;
        flight->bird.speed = BOUNCE;
    }
}

void flight_replace(struct flight *flight, const struct fab_flappy_rules *rules,
                    struct fab_bird bird)
{
    const int32_t crash_y = flight->bird.y;
    *flight = flight_of(rules, bird);
    flight->since_crash = 0;
    flight->crash_y = crash_y;
}

bool flight_animate(struct flight *flight, const struct fab_flappy_rules *rules)
{
    flight->since_crash = fab_min(flight->since_crash + 1, LONG_AGO);
    flight->since_splash = fab_min(flight->since_splash + 1, LONG_AGO);
    if (!flight->dead) {
        return false;
    }
    const bool was_dry = flight->bird.y < rules->ground;
    flight->bird.speed = fab_min(flight->bird.speed + FALL_GRAVITY, FASTEST_FALL);
    flight->bird.y = fab_clamp(flight->bird.y + fab_whole(flight->bird.speed), -64, SUNK);
    const bool splashes = was_dry && flight->bird.y >= rules->ground;
    flight->since_splash = splashes ? 0 : flight->since_splash;
    return splashes;
}
