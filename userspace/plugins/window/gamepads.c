#include "gamepads.h"

#include <fabricade/error.h>

static const fab_key buttons[] = {
    [SDL_CONTROLLER_BUTTON_A] = BTN_SOUTH,
    [SDL_CONTROLLER_BUTTON_B] = BTN_EAST,
    [SDL_CONTROLLER_BUTTON_X] = BTN_WEST,
    [SDL_CONTROLLER_BUTTON_Y] = BTN_NORTH,
    [SDL_CONTROLLER_BUTTON_BACK] = BTN_SELECT,
    [SDL_CONTROLLER_BUTTON_GUIDE] = BTN_MODE,
    [SDL_CONTROLLER_BUTTON_START] = BTN_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = BTN_THUMBL,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = BTN_THUMBR,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = BTN_TL,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = BTN_TR,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = BTN_DPAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = BTN_DPAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = BTN_DPAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = BTN_DPAD_RIGHT,
};

static const enum fab_axis axes[] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = FAB_AXIS_LEFT_X,
    [SDL_CONTROLLER_AXIS_LEFTY] = FAB_AXIS_LEFT_Y,
    [SDL_CONTROLLER_AXIS_RIGHTX] = FAB_AXIS_RIGHT_X,
    [SDL_CONTROLLER_AXIS_RIGHTY] = FAB_AXIS_RIGHT_Y,
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = FAB_AXIS_LEFT_TRIGGER,
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = FAB_AXIS_RIGHT_TRIGGER,
};

/* SDL closes the pads that are still open when it quits. */
void gamepads_handle(struct fab_mapper *mapper, const SDL_Event *event)
{
    SDL_GameController *pad;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = SDL_GameControllerFromInstanceID(event->cdevice.which);
        fab_mapper_forget(mapper, pad);
        SDL_GameControllerClose(pad);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = SDL_GameControllerFromInstanceID(event->cbutton.which);
        if (pad != NULL && event->cbutton.button < FAB_COUNT(buttons)) {
            fab_mapper_key(mapper, pad, buttons[event->cbutton.button],
                           event->cbutton.state == SDL_PRESSED);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = SDL_GameControllerFromInstanceID(event->caxis.which);
        if (pad != NULL && event->caxis.axis < FAB_COUNT(axes)) {
            fab_mapper_axis(mapper, pad, axes[event->caxis.axis], event->caxis.value);
        }
        break;
    default:
        break;
    }
}
