/* The menu that the `pause` control opens in every game. */
#ifndef PLAY_PAUSE_MENU_H
#define PLAY_PAUSE_MENU_H

#include "save/slots.h"

struct fab_run;

enum { FAB_MENU_SLOTS = 4, FAB_MENU_AUTOSAVES = 4, FAB_MENU_ROWS = 16 };

enum fab_menu_page {
    FAB_PAGE_MAIN,
    FAB_PAGE_SETTINGS,
    FAB_PAGE_BOARD_SETTINGS,
    FAB_PAGE_SAVE,
    FAB_PAGE_LOAD,
    FAB_PAGE_CONTROLS
};

enum fab_menu_sound { FAB_MENU_MOVE, FAB_MENU_CONFIRM, FAB_MENU_BACK, FAB_MENU_SOUNDS };

struct fab_pause_menu {
    bool open;
    enum fab_menu_page page;
    int32_t chosen;
    int32_t chosen_at_top; /* the row that led to this page */
    bool was_rebinding;
    bool warned_of_loss;
    struct fab_slot slots[FAB_MENU_SLOTS + FAB_MENU_AUTOSAVES];
    char details[FAB_MENU_ROWS][40]; /* at each row's right end */
    struct fab_loader *loader;
    const struct fab_sound *sounds[FAB_MENU_SOUNDS];
};

/** Open the menu, or work it for a frame. */
void fab_pause_menu_update(struct fab_run *run, const struct fab_input *input);
void fab_pause_menu_draw(const struct fab_run *run);
void fab_pause_menu_close(struct fab_pause_menu *menu);

/** Have prompts show the keys that the user has bound. */
void fab_show_bound_keys(const struct fab_run *run);

#endif
