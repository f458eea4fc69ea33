/* The board's own keys, switches, LEDs and digits. */
#ifndef PANEL_GPIO_H
#define PANEL_GPIO_H

#include "input/mapper.h"
#include "panel/lights.h"

struct fab_gpio;

/** NULL where there is no fabric, or after a notice if the lines cannot be had. */
struct fab_gpio *fab_gpio_open(struct fab_mapper *mapper);

/* These allow NULL. */

/** Put out the lights and let go. */
void fab_gpio_close(struct fab_gpio *gpio);

/** Report keys and switches to the mapper, without blocking. */
void fab_gpio_poll(struct fab_gpio *gpio);

void fab_gpio_show(struct fab_gpio *gpio, const struct fab_lights *lights);

#endif
