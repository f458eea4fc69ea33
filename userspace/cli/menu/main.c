#include "menu.h"

#include "device/board.h"
#include "play/host.h"

#include <arpa/inet.h>
#include <fabricade/numbers.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ADDRESS_INTERVAL = 5 * FAB_FRAMES_PER_SECOND, LONGEST_TIME = 1 << 30 };

FAB_TYPE(menu_state_type, struct menu_state, FAB_TEXT(struct menu_state, game),
         FAB_NUMBER(struct menu_state, slide, FAB_RANGE(-2 * CARD_PITCH, 2 * CARD_PITCH)),
         FAB_NUMBER(struct menu_state, time, FAB_RANGE(0, LONGEST_TIME)));

static const void *load(struct fab_loader *loader)
{
    struct menu_data *data = fab_load_memory(loader, 1, sizeof *data);
    if (data != NULL) {
        data->backdrop = fab_load_image(loader, "menu-backdrop.png", 0, 0);
        data->logo = fab_load_image(loader, "menu-logo.png", 0, 0);
        data->move = fab_load_sound(loader, "move.wav");
    }
    return data;
}

static void *open_store(const struct fab_setup *setup, struct fab_error *error)
{
    (void)setup;
    struct menu_store *store = calloc(1, sizeof *store);
    if (store == NULL) {
        fab_fail_errno(error, "the menu");
    } else if ((store->shelf = shelf_open(error)) == NULL) {
        free(store);
        return NULL;
    }
    return store;
}

static void close_store(void *store)
{
    shelf_close(((struct menu_store *)store)->shelf);
    free(store);
}

int32_t chosen_index(const struct fab_play *play)
{
    const struct shelf *shelf = ((const struct menu_store *)play->store)->shelf;
    int32_t index = shelf->count - 1;
    while (index > 0 && strcmp(game_name(&shelf->games[index]),
                               ((const struct menu_state *)play->state)->game) != 0) {
        index--;
    }
    return index;
}

static void choose(struct fab_play *play, int32_t index)
{
    struct menu_state *state = play->state;
    const struct shelf *shelf = ((const struct menu_store *)play->store)->shelf;
    snprintf(state->game, sizeof state->game, "%s",
             game_name(&shelf->games[fab_floor_mod(index, shelf->count)]));
}

static void settle(struct fab_play *play)
{
    choose(play, chosen_index(play));
}

static void start(struct fab_play *play, uint32_t seed)
{
    (void)seed;
    *(struct menu_state *)play->state = (struct menu_state){.game = "platformer"};
    settle(play);
}

static void find_address(char *text, size_t size)
{
    char host[HOST_NAME_MAX + 1] = "";
    char number[INET_ADDRSTRLEN] = "no network";
    struct ifaddrs *interfaces = NULL;
    gethostname(host, sizeof host - 1);
    getifaddrs(&interfaces);
    for (const struct ifaddrs *at = interfaces; at != NULL; at = at->ifa_next) {
        if (at->ifa_addr != NULL && at->ifa_addr->sa_family == AF_INET &&
            (at->ifa_flags & (IFF_LOOPBACK | IFF_RUNNING)) == IFF_RUNNING) {
            inet_ntop(AF_INET, &((const struct sockaddr_in *)at->ifa_addr)->sin_addr, number,
                      sizeof number);
        }
    }
    freeifaddrs(interfaces);
    snprintf(text, size, "ssh player@%s.local  ·  %s", host, number);
}

/* Which card the pointer is on: -1, 0 for the chosen one, or 1. */
static int32_t pointed_card(const struct fab_input *input)
{
    const int32_t from_centre = input->pointer_x - FAB_SCREEN_WIDTH / 2;
    return abs(from_centre) <= CARD_PITCH / 2 ? 0 : from_centre < 0 ? -1 : 1;
}

static void take_input(struct fab_play *play, const struct fab_input *input)
{
    struct menu_state *state = play->state;
    const struct shelf *shelf = ((const struct menu_store *)play->store)->shelf;
    const bool clicked = fab_pressed(input, FAB_CLICK) && input->pointer_y >= CARD_TOP;
    const bool on_settings =
        clicked && input->pointer_y >= PROMPTS_TOP && input->pointer_x > FAB_SCREEN_WIDTH / 2 + 40;
    const int32_t step =
        fab_clamp((fab_pressed(input, FAB_RIGHT) || fab_pressed(input, FAB_WHEELDOWN) ||
                   fab_pressed(input, FAB_KEY0 + 2)) -
                      (fab_pressed(input, FAB_LEFT) || fab_pressed(input, FAB_WHEELUP) ||
                       fab_pressed(input, FAB_KEY3)) +
                      (clicked ? pointed_card(input) : 0),
                  -1, 1);
    if (on_settings || fab_pressed(input, FAB_B) || fab_pressed(input, FAB_SELECT) ||
        fab_pressed(input, FAB_ALTCLICK) || fab_pressed(input, FAB_KEY0 + 1)) {
        fab_host_open_settings(play);
    } else if (step != 0) {
        choose(play, chosen_index(play) + step);
        state->slide = fab_clamp(state->slide + step * CARD_PITCH, -2 * CARD_PITCH, 2 * CARD_PITCH);
        state->time = 0;
        fab_play_sound(play, ((const struct menu_data *)play->data)->move);
    } else if (clicked || fab_pressed(input, FAB_A) || fab_pressed(input, FAB_START)) {
        const struct game *game = &shelf->games[chosen_index(play)];
        fab_host_launch(play, game->program.text, game->title);
    }
}

static void update(struct fab_play *play, const struct fab_input *input)
{
    struct menu_state *state = play->state;
    struct menu_store *store = play->store;
    take_input(play, input);
    if (state->slide != 0) {
        state->slide = state->slide * 3 / 4;
        fab_host_redraw(play);
    }
    if (state->time % ADDRESS_INTERVAL == 0 && fab_on_board()) {
        find_address(store->address, sizeof store->address);
    }
    if (state->time % PREVIEW_INTERVAL == 0) {
        shelf_tend(store->shelf, chosen_index(play));
        preview_turn(&store->shelf->games[chosen_index(play)], state->time / PREVIEW_INTERVAL);
        fab_host_redraw(play);
    }
    state->time = (state->time + 1) % LONGEST_TIME;
}

static bool on_title(const struct fab_play *play)
{
    (void)play;
    return true;
}

int main(int argc, char **argv)
{
    static const struct fab_game menu = {
        .name = "menu",
        .title = "Fabricade",
        .summary = "Choose a game. `fabricade` alone does the same.",
        .state = &menu_state_type,
        .load = load,
        .open = open_store,
        .close = close_store,
        .start = start,
        .settle = settle,
        .update = update,
        .draw = draw_menu,
        .on_title = on_title,
    };
    return fab_host_main(&menu, argc, argv);
}
