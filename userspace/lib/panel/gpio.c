/* Each line that is read or written costs a register access, so only changed ones are touched. */
#include "panel/gpio.h"

#ifdef FAB_HAVE_GPIOD

#include "device/board.h"

#include <errno.h>
#include <gpiod.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEY_COUNT = FAB_SW0 - FAB_KEY0,
    INPUT_COUNT = FAB_CONTROL_COUNT - FAB_KEY0,
    DIGIT_BITS = 4,
    OUTPUT_COUNT = FAB_LED_COUNT + FAB_DIGIT_COUNT * DIGIT_BITS,
    KERNEL_EVENT_LIMIT = 16,
};

/* Bit n is output n: the LEDs off, and then every digit blank. */
static const uint32_t dark = UINT32_MAX << FAB_LED_COUNT;

struct fab_gpio {
    struct fab_mapper *mapper;
    struct gpiod_chip *chips[3]; /* of the inputs, the LEDs and the digits */
    struct gpiod_line *inputs[INPUT_COUNT];
    struct gpiod_line *outputs[OUTPUT_COUNT];
    struct pollfd edges[INPUT_COUNT];
    uint32_t shown;
};

/* The first line of a group finds the chip, and the others are looked for on it. */
static struct gpiod_line *find_line(struct gpiod_chip **chip, const char *name)
{
    if (*chip != NULL) {
        return gpiod_chip_find_line(*chip, name);
    }
    struct gpiod_line *line = gpiod_line_find(name);
    *chip = line != NULL ? gpiod_line_get_chip(line) : NULL;
    return line;
}

static void read_input(struct fab_gpio *gpio, int32_t index)
{
    fab_mapper_control(gpio->mapper, gpio, FAB_KEY0 + index,
                       gpiod_line_get_value(gpio->inputs[index]) == 1);
}

static bool request_inputs(struct fab_gpio *gpio, char *name, size_t size)
{
    for (int32_t i = 0; i < INPUT_COUNT; i++) {
        snprintf(name, size, i < KEY_COUNT ? "KEY%d" : "SW%d", i < KEY_COUNT ? i : i - KEY_COUNT);
        gpio->inputs[i] = find_line(&gpio->chips[0], name);
        if (gpio->inputs[i] == NULL ||
            gpiod_line_request_both_edges_events(gpio->inputs[i], "fabricade") != 0) {
            return false;
        }
        gpio->edges[i] = (struct pollfd){gpiod_line_event_get_fd(gpio->inputs[i]), POLLIN, 0};
    }
    return true;
}

static bool request_outputs(struct fab_gpio *gpio, char *name, size_t size)
{
    for (int32_t i = 0; i < OUTPUT_COUNT; i++) {
        const int32_t bit = i - FAB_LED_COUNT;
        if (bit < 0) {
            snprintf(name, size, "LEDR%d", i);
        } else {
            snprintf(name, size, "HEX%d_%d", bit / DIGIT_BITS, bit % DIGIT_BITS);
        }
        gpio->outputs[i] = find_line(&gpio->chips[bit < 0 ? 1 : 2], name);
        if (gpio->outputs[i] == NULL ||
            gpiod_line_request_output(gpio->outputs[i], "fabricade", (int)((dark >> i) & 1)) != 0) {
            return false;
        }
    }
    return true;
}

static void set_outputs(struct fab_gpio *gpio, uint32_t wanted)
{
    for (uint32_t changed = wanted ^ gpio->shown; changed != 0; changed &= changed - 1) {
        const int32_t i = __builtin_ctz(changed);
        gpiod_line_set_value(gpio->outputs[i], (int)((wanted >> i) & 1));
    }
    gpio->shown = wanted;
}

struct fab_gpio *fab_gpio_open(struct fab_mapper *mapper)
{
    struct fab_gpio *gpio = fab_board_has_fabric() ? malloc(sizeof *gpio) : NULL;
    if (gpio == NULL) {
        return NULL;
    }
    *gpio = (struct fab_gpio){.mapper = mapper, .shown = dark};
    char name[32];
    if (!request_inputs(gpio, name, sizeof name) || !request_outputs(gpio, name, sizeof name)) {
        fab_notice("playing without the board's keys and lights: %s: %s", name, strerror(errno));
        fab_gpio_close(gpio);
        return NULL;
    }
    /* A key that is still down from choosing the game is no press. */
    for (int32_t i = KEY_COUNT; i < INPUT_COUNT; i++) {
        read_input(gpio, i);
    }
    return gpio;
}

void fab_gpio_close(struct fab_gpio *gpio)
{
    if (gpio == NULL) {
        return;
    }
    set_outputs(gpio, dark);
    for (size_t i = 0; i < FAB_COUNT(gpio->chips); i++) {
        if (gpio->chips[i] != NULL) {
            gpiod_chip_close(gpio->chips[i]);
        }
    }
    free(gpio);
}

/* A line is read once after its edges, which hides a switch's bounce. A key that went down and up
 * between two polls is still a tap. */
void fab_gpio_poll(struct fab_gpio *gpio)
{
    if (gpio == NULL || poll(gpio->edges, INPUT_COUNT, 0) <= 0) {
        return;
    }
    for (int32_t i = 0; i < INPUT_COUNT; i++) {
        if (gpio->edges[i].revents == 0) {
            continue;
        }
        struct gpiod_line_event edges[KERNEL_EVENT_LIMIT];
        const int count = gpiod_line_event_read_multiple(gpio->inputs[i], edges, FAB_COUNT(edges));
        if (i < KEY_COUNT && count > 0 && edges[0].event_type == GPIOD_LINE_EVENT_RISING_EDGE) {
            fab_mapper_control(gpio->mapper, gpio, FAB_KEY0 + i, true);
        }
        read_input(gpio, i);
    }
}

void fab_gpio_show(struct fab_gpio *gpio, const struct fab_lights *lights)
{
    if (gpio == NULL) {
        return;
    }
    uint32_t wanted = lights->leds;
    for (int32_t place = 0; place < FAB_DIGIT_COUNT; place++) {
        wanted |= (uint32_t)lights->digits[place] << (FAB_LED_COUNT + place * DIGIT_BITS);
    }
    set_outputs(gpio, wanted);
}

#else /* A PC has no such lines, and needs no libgpiod. */

struct fab_gpio *fab_gpio_open(struct fab_mapper *mapper)
{
    (void)mapper;
    return NULL;
}

void fab_gpio_close(struct fab_gpio *gpio)
{
    (void)gpio;
}

void fab_gpio_poll(struct fab_gpio *gpio)
{
    (void)gpio;
}

void fab_gpio_show(struct fab_gpio *gpio, const struct fab_lights *lights)
{
    (void)gpio, (void)lights;
}

#endif
