/* Game controllers in the window, through one of SDL's virtual ones. */
#include "console/rig.h"

#include <SDL2/SDL.h>

START_TEST(a_pad_is_plugged_in_played_and_pulled)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    struct rig rig = rig_open(FAB_DISPLAY_WINDOW);
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    turn_until(&rig, SDL_GameControllerFromInstanceID(id) != NULL);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(id);
    rig_turn(&rig);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 32767);
    rig_turn(&rig);
    ck_assert_uint_eq(rig.held, BIT(FAB_A) | BIT(FAB_LEFT) | BIT(FAB_CLICK));
    turn_until(&rig, rig.pointer_x == FAB_SCREEN_WIDTH - 1);
    ck_assert_int_eq(rig.pointer_y, FAB_SCREEN_HEIGHT / 2);

    SDL_JoystickDetachVirtual(index);
    rig_turn(&rig);
    ck_assert_uint_eq(rig.held, 0);
    rig_close(&rig);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, a_pad_is_plugged_in_played_and_pulled);
}
