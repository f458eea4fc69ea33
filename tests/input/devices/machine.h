/* A machine with one socket for a keyboard. It stands in for libudev and for the kernel's ioctls,
 * under the real libevdev. The device node is a named pipe. */
#ifndef INPUT_DEVICES_MACHINE_H
#define INPUT_DEVICES_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

void machine_plug(void);
void machine_pull(void);

/** udev's socket overflows, and what it had to say is lost. */
void machine_lose_news(void);

/** A key moves. If `lost`, the reader gets SYN_DROPPED in place of the event. */
void machine_key(uint16_t key, bool down, bool lost);

/** What was done to the keyboard since the last call, as in "-28 grab ungrab +29". */
const char *machine_log(void);

#endif
