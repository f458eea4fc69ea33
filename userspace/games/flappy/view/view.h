/* Drawing. It only reads the state. */
#ifndef FLAPPY_VIEW_H
#define FLAPPY_VIEW_H

#include "../assets.h"
#include "../school.h"

#include <fabricade/ui.h>

struct view {
    struct fab_canvas *canvas;
    const struct state *state;
    const struct school *school;
    const struct fab_flappy_rules *rules;
    const struct fab_image *const *art;
    int32_t lag; /* in 60ths of a step: how far behind the state this frame shows the birds */
};

void view_draw(const struct fab_play *play, struct fab_canvas *canvas);

/* field.c. `left` is where the field's x = 0 lies on the screen. */

enum { SCARF_PLAYER = PUPILS, SCARF_RIVAL };

fab_colour scarf_colour(int32_t scarf);

/** The sheet's palette with one of the scarves: a lane's, or one of the two above. */
struct fab_palette scarf_palette(const struct fab_image *sheet, int32_t scarf);

void draw_backdrop(const struct view *view);
void draw_sea(const struct view *view);

/** Where the flight's nearest pipe and its bird's top are shown in this frame. */
int32_t shown_pipe_x(const struct view *view, const struct flight *flight);
int32_t shown_y(const struct view *view, const struct flight *flight);

void draw_pipes(const struct view *view, const struct flight *flight, int32_t left);

/** A puffin gliding or flapping on the spot, centred on (x, y). */
void draw_hovering(const struct view *view, int32_t x, int32_t y, int32_t scarf, int32_t scale);

void draw_flight(const struct view *view, const struct flight *flight, int32_t left, int32_t scarf);

/** Its feathers and its splash, which lie over the sea. */
void draw_bursts(const struct view *view, const struct flight *flight, int32_t left);

void draw_score(const struct view *view, int32_t x, int32_t score);

/* classroom.c */
void draw_classroom(const struct view *view);

/* charts.c. Each fills the current panel, of this size. */

void draw_curves(const struct view *view, int32_t width, int32_t height);
void draw_heat_map(const struct view *view, int32_t width, int32_t height);

/** The followed lane's table, laid over the field where its bins are. */
void draw_policy(const struct view *view, int32_t left);

#define FLAP_RGB 0xFF8A3CU
#define GLIDE_RGB 0x3FB4FFU

#endif
