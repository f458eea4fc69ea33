/* The finish that the games share: colours, boxes, prompts and lists. */
#ifndef FABRICADE_UI_H
#define FABRICADE_UI_H

#include <fabricade/input.h>
#include <fabricade/text.h>
#include <stddef.h>

#define FAB_INK FAB_RGB(0x14122B)
#define FAB_SLATE FAB_RGB(0x2B2A52)
#define FAB_STEEL FAB_RGB(0x5A5F94)
#define FAB_MIST FAB_RGB(0xA9B2D6)
#define FAB_PAPER FAB_RGB(0xF6F2E4)
#define FAB_GOLD FAB_RGB(0xFFCB47)
#define FAB_EMBER FAB_RGB(0xF5823A)
#define FAB_CORAL FAB_RGB(0xEF4F5F)
#define FAB_LEAF FAB_RGB(0x62D26F)
#define FAB_SKY FAB_RGB(0x4FB8F7)

/** Centred text that can be read over art. It takes further members, as FAB_STYLE does. */
#define FAB_CAPTION(...) FAB_STYLE(.outline = FAB_INK, .align = FAB_ALIGN_CENTRE, __VA_ARGS__)

/** A line round the inside of an area, less its four corner pixels. */
void fab_draw_outline(struct fab_canvas *canvas, struct fab_rect area, int32_t thickness,
                      fab_colour colour);

/** A raised button to put words or an icon on, rimmed in gold if it is chosen. */
void fab_draw_button(struct fab_canvas *canvas, struct fab_rect area, bool chosen, bool pointed);

static inline bool fab_pointer_in(const struct fab_input *input, struct fab_rect area)
{
    return input->pointer_x >= 0 && fab_rect_holds(area, input->pointer_x, input->pointer_y);
}

static inline bool fab_clicked(const struct fab_input *input, struct fab_rect area)
{
    return fab_pressed(input, FAB_CLICK) && fab_pointer_in(input, area);
}

/** A sprite of an indexed image all in white, as when it is hit. */
void fab_draw_flash(struct fab_canvas *canvas, const struct fab_sprite *sprite);

/** A dark, framed box to put text on. Keep its contents 12 pixels from the edges. */
void fab_draw_box(struct fab_canvas *canvas, struct fab_rect area);

/** The name of the key that is bound to a control, such as "Space". */
const char *fab_key_name(enum fab_control control);

/** What a control does. It shows as a key cap with the bound key's name, and the words. */
struct fab_prompt {
    enum fab_control control;
    const char *action;
    const char *cap; /* what to print on the cap in place of the key's name, such as "← →" */
};

/** Prompts side by side, centred on x, 20 pixels tall. */
void fab_draw_prompts(struct fab_canvas *canvas, int32_t x, int32_t y,
                      const struct fab_prompt *prompts, size_t count);

/** A title screen's box of controls, in two columns, centred on x with its top at y.
 *  It is 20 pixels tall, plus 24 for each pair of prompts.
 *  Leave the screen's last 28 lines plain: the library offers the autosave there. */
void fab_draw_controls(struct fab_canvas *canvas, int32_t x, int32_t y,
                       const struct fab_prompt *prompts, size_t count);

enum { FAB_LIST_ROW_HEIGHT = 24 };

/** Choices one under the other, from the top of the area, with the chosen one marked.
 *  If they do not all fit, it shows the page that holds the chosen one. */
void fab_draw_list(struct fab_canvas *canvas, struct fab_rect area, const char *const *items,
                   int32_t count, int32_t chosen);

/** Move *chosen by up, down, wheel and pointer; true if `a`, `start` or a click takes it. */
bool fab_update_list(const struct fab_input *input, struct fab_rect area, int32_t count,
                     int32_t *chosen);

#endif
