/* SDL's game controllers, as they come and go. */
#ifndef WINDOW_GAMEPADS_H
#define WINDOW_GAMEPADS_H

#include "input/mapper.h"

#include <SDL2/SDL.h>

/** Act on an event if it is a controller's. */
void gamepads_handle(struct fab_mapper *mapper, const SDL_Event *event);

#endif
