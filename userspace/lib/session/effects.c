/* What a game's update can ask for. The requests are only noted, so that a replay is silent. */
#include "session/session.h"

#include <fabricade/numbers.h>

static struct fab_session *session_of(struct fab_play *play)
{
    return (struct fab_session *)play;
}

void fab_play_sound(struct fab_play *play, const struct fab_sound *sound)
{
    struct fab_effects *effects = &session_of(play)->effects;
    for (size_t i = 0; i < effects->sound_count; i++) {
        if (effects->sounds[i] == sound) {
            return; /* twice in one frame would only be louder */
        }
    }
    if (sound != NULL && effects->sound_count < FAB_MOST_SOUNDS_A_FRAME) {
        effects->sounds[effects->sound_count++] = sound;
    }
}

void fab_play_sounds(struct fab_play *play, const struct fab_sound *const *sounds, uint32_t bits)
{
    for (; bits != 0; bits &= bits - 1) {
        fab_play_sound(play, sounds[__builtin_ctz(bits)]);
    }
}

void fab_play_music(struct fab_play *play, const struct fab_sound *music)
{
    session_of(play)->effects.music = music;
}

void fab_show_score(struct fab_play *play, uint32_t score)
{
    session_of(play)->effects.score = score;
}

void fab_show_leds(struct fab_play *play, uint8_t leds)
{
    session_of(play)->effects.leds = leds;
}

void fab_show_gauge(struct fab_play *play, int32_t count)
{
    fab_show_leds(play, (uint8_t)((1U << fab_clamp(count, 0, 8)) - 1));
}

void fab_request_autosave(struct fab_play *play)
{
    session_of(play)->effects.autosave = true;
}

void fab_abandon(struct fab_play *play, const struct fab_error *error)
{
    struct fab_session *session = session_of(play);
    if (!session->abandoned) {
        session->abandoned = true;
        session->cause = *error;
    }
}
