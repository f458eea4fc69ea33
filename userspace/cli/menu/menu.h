/* The menu: what `fabricade` alone opens, and what the board shows after boot. */
#ifndef MENU_MENU_H
#define MENU_MENU_H

#include "shelf.h"

#include <fabricade/game.h>

struct menu_state {
    char game[64]; /* the chosen one */
    int32_t slide; /* pixels that the row of games has yet to move */
    int32_t time;  /* frames since it was chosen */
};

struct menu_data {
    const struct fab_image *backdrop, *logo;
    const struct fab_sound *move;
};

struct menu_store {
    struct shelf *shelf;
    char address[128]; /* how to reach the board; "" on a PC */
};

enum { CARD_TOP = 112, CARD_PITCH = FAB_PREVIEW_WIDTH + 40, PROMPTS_TOP = 436 };

int32_t chosen_index(const struct fab_play *play);

void draw_menu(const struct fab_play *play, struct fab_canvas *canvas);

#endif
