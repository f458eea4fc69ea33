#include <fabricade/text.h>

#include <inttypes.h>
#include <stdio.h>

struct fab_figure fab_figure_grouped(uint64_t number)
{
    struct fab_figure figure = {""};
    char digits[24];
    const int32_t length = snprintf(digits, sizeof digits, "%" PRIu64, number);
    for (int32_t from = 0, to = 0; from < length; from++) {
        if (from > 0 && (length - from) % 3 == 0) {
            figure.text[to++] = ',';
        }
        figure.text[to++] = digits[from];
    }
    return figure;
}

struct fab_figure fab_figure_short(uint64_t number, int32_t length)
{
    static const char *const units[] = {"", "k", "M", "G", "T", "P", "E"};
    struct fab_figure figure;
    for (size_t unit = 0; unit < FAB_COUNT(units); unit++, number /= 1000) {
        if (snprintf(figure.text, sizeof figure.text, "%" PRIu64 "%s", number, units[unit]) <=
            length) {
            break;
        }
    }
    return figure;
}

struct fab_figure fab_figure_clock(uint32_t milliseconds)
{
    struct fab_figure figure;
    snprintf(figure.text, sizeof figure.text, "%" PRIu32 ":%02" PRIu32 ".%02" PRIu32,
             milliseconds / 60000, milliseconds / 1000 % 60, milliseconds / 10 % 100);
    return figure;
}
