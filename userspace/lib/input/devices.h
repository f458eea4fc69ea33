/* The machine's keyboards, mice and gamepads, as they come and go. Each is grabbed, so nothing
 * reaches the console behind the game. */
#ifndef INPUT_DEVICES_H
#define INPUT_DEVICES_H

#include "input/decoder.h"

#include <fabricade/error.h>

struct fab_devices;

struct fab_devices *fab_devices_open(struct fab_mapper *mapper, struct fab_error *error);

/** Release the devices and all that they hold down; NULL is allowed. */
void fab_devices_close(struct fab_devices *devices);

/** Report to the mapper, without blocking. False once the player has asked for another virtual
 *  terminal: closing the devices then passes that request on to the kernel. */
bool fab_devices_poll(struct fab_devices *devices);

/** Describe each device that a game would use, without grabbing it. Returns the number of
 *  devices that this user may not open. */
int32_t fab_devices_survey(void (*describe)(void *user, enum fab_device_kind kind,
                                            const char *name),
                           void *user);

#endif
