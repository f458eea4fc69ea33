#include "phrases.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *either(const char *wanted, const char *other)
{
    return wanted[0] != '\0' ? wanted : other;
}

const char *say(const struct world *world, const struct text *text)
{
    return world->state->language == LANGUAGE_CHINESE ? either(text->zh, text->en)
                                                      : either(text->en, text->zh);
}

const char *word(const struct world *world, enum word word)
{
    return say(world, &world->content->words[word]);
}

const char *floor_name(const struct world *world, const struct floor *floor)
{
    return either(floor->names[world->state->language],
                  either(floor->names[LANGUAGE_ENGLISH], floor->id));
}

static void append(struct phrase *phrase, const char *format, ...) FAB_PRINTF(2);

static void append(struct phrase *phrase, const char *format, ...)
{
    const size_t length = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + length, sizeof phrase->text - length, format, arguments);
    va_end(arguments);
}

static bool take_prefix(const char **text, const char *prefix)
{
    const bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

struct phrase fill_in(const char *text, const char *name, int64_t number, const char *list)
{
    struct phrase phrase = {""};
    while (*text != '\0') {
        if (take_prefix(&text, "{name}")) {
            append(&phrase, "%s", name);
        } else if (take_prefix(&text, "{n}")) {
            append(&phrase, "%" PRId64, number);
        } else if (take_prefix(&text, "{list}")) {
            append(&phrase, "%s", list);
        } else {
            const int length = 1 + (int)strcspn(text + 1, "{");
            append(&phrase, "%.*s", length, text);
            text += length;
        }
    }
    return phrase;
}

static const char *comma(const struct world *world, const struct phrase *phrase)
{
    return phrase->text[0] == '\0' ? "" : world->state->language == LANGUAGE_CHINESE ? "，" : ", ";
}

struct phrase describe_goods(const struct world *world, const struct goods *goods, bool as_price)
{
    struct phrase phrase = {""};
    for (enum stat_id stat = 0; stat < STAT_COUNT; stat++) {
        const int32_t amount = goods->stats[stat];
        const char *label = say(world, &world->content->stat_labels[stat]);
        if (amount < 0 && stat >= STAT_POISON) {
            append(&phrase, "%s%s", comma(world, &phrase),
                   fill_in(word(world, WORD_CURES), label, 0, "").text);
        } else if (amount != 0) {
            append(&phrase, as_price ? "%s%s ×%d" : "%s%s %+d", comma(world, &phrase), label,
                   amount);
        }
    }
    const struct kind *item = find_kind(world->content, goods->item);
    if (item != NULL) {
        append(&phrase, "%s%s", comma(world, &phrase), say(world, &item->name));
    }
    return phrase;
}

struct phrase describe_item(const struct world *world, const struct kind *item)
{
    const char *about = say(world, &item->about);
    return about[0] != '\0' ? fill_in(about, "", 0, "")
                            : describe_goods(world, &item->gives, false);
}

struct phrase describe_powers(const struct world *world, const struct monster *monster,
                              bool explained)
{
    struct phrase phrase = {""};
    for (enum power power = 0; power < POWER_COUNT; power++) {
        const int32_t strength = monster->skills.of[power];
        if (strength == 0) {
            continue;
        }
        const struct phrase label =
            fill_in(say(world, &world->content->power_labels[power]), "", strength, "");
        if (explained) {
            const char *about = say(world, &world->content->power_abouts[power]);
            append(&phrase, "%s\n", fill_in(about, label.text, strength, "").text);
        } else {
            append(&phrase, "%s%s", comma(world, &phrase), label.text);
        }
    }
    return phrase;
}

struct phrase describe_notice(const struct world *world)
{
    const struct notice *notice = &world->state->notice;
    const struct kind *subject = find_kind(world->content, notice->subject);
    const char *text = say(world, &world->content->notices[notice->kind]);
    if (subject == NULL) {
        return fill_in(text, notice->subject, notice->amount, "");
    }
    const struct phrase list = subject->role == ROLE_ITEM
                                   ? describe_item(world, subject)
                                   : describe_goods(world, &subject->needs, true);
    return fill_in(text, say(world, &subject->name), notice->amount, list.text);
}
