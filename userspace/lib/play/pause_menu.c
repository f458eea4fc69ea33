#include "play/pause_menu.h"

#include "device/board.h"
#include "play/run.h"
#include "settings/settings.h"
#include "ui/key_names.h"

#include <fabricade/numbers.h>
#include <fabricade/ui.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum choice { RESUME, SAVE, LOAD, CONTROLS, VOLUME, QUIT, SHUT_DOWN, NO_CHOICE };
enum { WIDTH = 320, HEADING_HEIGHT = 48, FOOTER_HEIGHT = 40, PADDING = 16 };

static const char *const main_rows[] = {"Resume", "Save", "Load", "Controls", "Volume", "Quit"};
static const char *const settings_rows[] = {"Back", "Controls", "Volume", "Quit"};
static const char *const board_rows[] = {"Back", "Controls", "Volume", "Shut down"};
static const char *const slot_rows[] = {"Slot 1",           "Slot 2",          "Slot 3",
                                        "Slot 4",           "Last autosave",   "Earlier autosave",
                                        "Earlier autosave", "Earlier autosave"};
static const char *const control_rows[] = {"Up",    "Down",   "Left",  "Right", "A",
                                           "B",     "X",      "Y",     "L",     "R",
                                           "Start", "Select", "Pause", "Rewind"};

/* Each page has a fixed count of rows, so that a recording finds the same rows on any machine. */
static const struct page {
    const char *heading;
    const char *const *rows;
    int32_t count;
    const enum choice *choices; /* on a top page, what each row does */
} pages[] = {
    [FAB_PAGE_MAIN] = {"Paused", main_rows, FAB_COUNT(main_rows),
                       (const enum choice[]){RESUME, SAVE, LOAD, CONTROLS, VOLUME, QUIT}},
    [FAB_PAGE_SETTINGS] = {"Settings", settings_rows, FAB_COUNT(settings_rows),
                           (const enum choice[]){RESUME, CONTROLS, VOLUME, QUIT}},
    [FAB_PAGE_BOARD_SETTINGS] = {"Settings", board_rows, FAB_COUNT(board_rows),
                                 (const enum choice[]){RESUME, CONTROLS, VOLUME, SHUT_DOWN}},
    [FAB_PAGE_SAVE] = {"Save", slot_rows, FAB_MENU_SLOTS, NULL},
    [FAB_PAGE_LOAD] = {"Load", slot_rows, FAB_COUNT(slot_rows), NULL},
    [FAB_PAGE_CONTROLS] = {"Controls", control_rows, FAB_COUNT(control_rows), NULL},
};

static enum fab_menu_page top_page(const struct fab_run *run)
{
    return !run->hosting.on ? FAB_PAGE_MAIN
           : fab_on_board() ? FAB_PAGE_BOARD_SETTINGS
                            : FAB_PAGE_SETTINGS;
}

static enum choice choice_at(const struct fab_pause_menu *menu, int32_t row)
{
    return pages[menu->page].choices != NULL ? pages[menu->page].choices[row] : NO_CHOICE;
}

static enum fab_control control_of(int32_t row)
{
    return row <= FAB_SELECT       ? (enum fab_control)row
           : row == FAB_SELECT + 1 ? FAB_PAUSE
                                   : FAB_REWIND;
}

static struct fab_rect box_of(const struct page *page)
{
    const int32_t height = HEADING_HEIGHT + page->count * FAB_LIST_ROW_HEIGHT + FOOTER_HEIGHT;
    return (struct fab_rect){(FAB_SCREEN_WIDTH - WIDTH) / 2, (FAB_SCREEN_HEIGHT - height) / 2,
                             WIDTH, height};
}

static struct fab_rect list_of(const struct page *page)
{
    const struct fab_rect box = box_of(page);
    return (struct fab_rect){box.x + PADDING, box.y + HEADING_HEIGHT, WIDTH - 2 * PADDING,
                             page->count * FAB_LIST_ROW_HEIGHT};
}

/* A benchmark or a replay must not reach the user's saves and settings. */
static bool is_inert(const struct fab_run *run)
{
    const struct fab_script *script = &run->script;
    return run->flat_out || (script->is_recording && script->count > 0 &&
                             run->frame <= script->lines[script->count - 1].frame);
}

static void describe_slots(struct fab_run *run)
{
    struct fab_pause_menu *menu = &run->menu;
    memset(menu->slots, 0, sizeof menu->slots);
    if (!is_inert(run)) {
        for (int32_t i = 0; i < FAB_MENU_SLOTS; i++) {
            menu->slots[i].name[0] = (char)('1' + i);
        }
        fab_find_autosaves(run->session.game, menu->slots + FAB_MENU_SLOTS, FAB_MENU_AUTOSAVES);
    }
    for (size_t i = 0; i < FAB_COUNT(menu->slots); i++) {
        struct fab_error unused;
        struct fab_path path;
        struct stat status;
        struct tm time;
        if (fab_slot_path(run->session.game, menu->slots[i].name, &path, &unused) &&
            stat(path.text, &status) == 0 && localtime_r(&status.st_mtime, &time) != NULL) {
            strftime(menu->details[i], sizeof menu->details[i], "%e %b %H:%M", &time);
        } else {
            snprintf(menu->details[i], sizeof menu->details[i], "empty");
        }
    }
}

static void describe_rows(struct fab_run *run)
{
    struct fab_pause_menu *menu = &run->menu;
    memset(menu->details, 0, sizeof menu->details);
    if (menu->page == FAB_PAGE_SAVE || menu->page == FAB_PAGE_LOAD) {
        describe_slots(run);
    }
    for (int32_t row = 0; row < pages[menu->page].count; row++) {
        if (choice_at(menu, row) == VOLUME) {
            snprintf(menu->details[row], sizeof menu->details[0], "◀ %d ▶",
                     fab_console_volume(run->console));
        } else if (menu->page == FAB_PAGE_CONTROLS) {
            snprintf(menu->details[row], sizeof menu->details[0], "%s",
                     menu->was_rebinding && row == menu->chosen
                         ? "Press a key…"
                         : fab_console_key_name(run->console, control_of(row)));
        }
    }
}

void fab_show_bound_keys(const struct fab_run *run)
{
    for (enum fab_control control = 0; control <= FAB_REWIND; control++) {
        fab_ui_set_key_name(control, fab_console_key_name(run->console, control));
    }
}

static void sound(struct fab_run *run, enum fab_menu_sound which)
{
    static const char *const names[] = {"move.wav", "confirm.wav", "back.wav"};
    struct fab_pause_menu *menu = &run->menu;
    if (menu->loader == NULL) {
        menu->loader = fab_loader_create(fab_common_data().text, NULL);
        for (size_t i = 0; menu->loader != NULL && i < FAB_COUNT(names); i++) {
            menu->sounds[i] = fab_load_sound(menu->loader, names[i]);
        }
    }
    if (menu->sounds[which] != NULL) {
        fab_console_play_sound(run->console, menu->sounds[which]);
    }
}

static void turn_to(struct fab_pause_menu *menu, enum fab_menu_page page)
{
    menu->chosen_at_top = menu->chosen;
    menu->chosen = 0;
    menu->page = page;
}

static void change_volume(struct fab_run *run, int32_t volume)
{
    struct fab_error error;
    if (!is_inert(run) && !fab_console_set_volume(run->console, volume, &error)) {
        fab_run_tell(run, "%s", error.message);
    }
}

static void take_choice(struct fab_run *run, enum choice choice)
{
    switch (choice) {
    case RESUME:
        run->menu.open = false;
        break;
    case VOLUME:
        change_volume(run, (fab_console_volume(run->console) + 1) % (FAB_FULL_VOLUME + 1));
        break;
    case QUIT:
        fab_run_quit(run);
        break;
    case SHUT_DOWN:
        run->hosting.shuts_down = !is_inert(run);
        break;
    default:
        turn_to(&run->menu, choice == SAVE   ? FAB_PAGE_SAVE
                            : choice == LOAD ? FAB_PAGE_LOAD
                                             : FAB_PAGE_CONTROLS);
    }
}

static void take_row(struct fab_run *run)
{
    struct fab_pause_menu *menu = &run->menu;
    struct fab_error error;
    struct fab_path path;
    if (choice_at(menu, menu->chosen) != NO_CHOICE) {
        take_choice(run, choice_at(menu, menu->chosen));
    } else if (is_inert(run)) {
        return;
    } else if (menu->page == FAB_PAGE_CONTROLS) {
        fab_console_rebind(run->console, control_of(menu->chosen));
    } else if (menu->page == FAB_PAGE_LOAD) {
        const bool empty = strcmp(menu->details[menu->chosen], "empty") == 0;
        run->slot_to_load = empty ? (struct fab_slot){0} : menu->slots[menu->chosen];
    } else if (fab_run_save(run, menu->slots[menu->chosen].name, &path, &error)) {
        fab_run_tell(run, "✓ %s · %s", fab_run_phrase(run, "Saved"),
                     fab_run_phrase(run, slot_rows[menu->chosen]));
    }
}

static void work(struct fab_run *run, const struct fab_input *input)
{
    struct fab_pause_menu *menu = &run->menu;
    const struct page *page = &pages[menu->page];
    const int32_t chosen = menu->chosen;
    const int32_t sideways = fab_pressed_axis(input, FAB_LEFT, FAB_RIGHT);
    if (fab_pressed(input, FAB_PAUSE) || fab_pressed(input, FAB_B) ||
        fab_pressed(input, FAB_ALTCLICK)) {
        menu->open = page->choices == NULL;
        menu->page = top_page(run);
        menu->chosen = menu->chosen_at_top;
        sound(run, FAB_MENU_BACK);
    } else if (fab_update_list(input, list_of(page), page->count, &menu->chosen)) {
        take_row(run);
        sound(run, FAB_MENU_CONFIRM);
    } else if (choice_at(menu, chosen) == VOLUME && sideways != 0) {
        change_volume(run,
                      fab_clamp(fab_console_volume(run->console) + sideways, 0, FAB_FULL_VOLUME));
        sound(run, FAB_MENU_MOVE);
    } else if (menu->chosen != chosen) {
        sound(run, FAB_MENU_MOVE);
    }
}

void fab_pause_menu_update(struct fab_run *run, const struct fab_input *input)
{
    struct fab_pause_menu *menu = &run->menu;
    if (menu->open) {
        work(run, input);
    } else {
        menu->open = true;
        menu->page = top_page(run);
        menu->chosen = menu->chosen_at_top = 0;
        fab_console_play_music(run->console, NULL);
        sound(run, FAB_MENU_CONFIRM);
    }
    const bool rebinding = fab_console_is_rebinding(run->console);
    if (menu->was_rebinding && !rebinding) {
        fab_show_bound_keys(run);
    }
    /* An untouched menu draws nothing, and so costs next to nothing. */
    if (input->pressed != 0 || input->pointer_moved || rebinding != menu->was_rebinding) {
        menu->was_rebinding = rebinding;
        describe_rows(run);
        run->picture_stale = true;
    }
}

void fab_pause_menu_draw(const struct fab_run *run)
{
    const struct fab_prompt prompts[] = {{FAB_A, fab_run_phrase(run, "Choose"), NULL},
                                         {FAB_PAUSE, fab_run_phrase(run, "Back"), NULL}};
    const struct fab_pause_menu *menu = &run->menu;
    const struct page *page = &pages[menu->page];
    const struct fab_rect box = box_of(page);
    const struct fab_rect list = list_of(page);
    struct fab_canvas *canvas = run->canvas;

    fab_draw_fill(canvas, (struct fab_rect){0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT},
                  FAB_RGBA(FAB_INK & 0xFFFFFFU, 150));
    fab_draw_box(canvas, box);
    fab_draw_text(
        canvas, FAB_SCREEN_WIDTH / 2, box.y + 10,
        &(struct fab_text_style){.scale = 2, .colour = FAB_GOLD, .align = FAB_ALIGN_CENTRE}, "%s",
        fab_run_phrase(run, page->heading));
    const char *rows[FAB_COUNT(menu->details)];
    for (int32_t row = 0; row < page->count; row++) {
        rows[row] = fab_run_phrase(run, page->rows[row]);
    }
    fab_draw_list(canvas, list, rows, page->count, menu->chosen);
    for (int32_t row = 0; row < page->count; row++) {
        const struct fab_text_style style = {.colour = row == menu->chosen ? FAB_PAPER : FAB_MIST,
                                             .align = FAB_ALIGN_RIGHT};
        fab_draw_text(canvas, list.x + list.width - 8, list.y + row * FAB_LIST_ROW_HEIGHT + 4,
                      &style, "%s", fab_run_phrase(run, menu->details[row]));
    }
    fab_draw_prompts(canvas, FAB_SCREEN_WIDTH / 2, box.y + box.height - 32, prompts,
                     FAB_COUNT(prompts));
}

void fab_pause_menu_close(struct fab_pause_menu *menu)
{
    fab_loader_free(menu->loader);
    *menu = (struct fab_pause_menu){0};
}
