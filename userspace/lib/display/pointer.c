#include "display/pointer.h"

#include <fabricade/ui.h>

const char fab_pointer_shape[] = "#          "
                                 "##         "
                                 "#o#        "
                                 "#oo#       "
                                 "#ooo#      "
                                 "#oooo#     "
                                 "#ooooo#    "
                                 "#oooooo#   "
                                 "#ooooooo#  "
                                 "#oooooooo# "
                                 "#ooooo#####"
                                 "#oo#oo#    "
                                 "#o# #oo#   "
                                 "##  #oo#   "
                                 "#    #oo#  "
                                 "      ##   ";

void fab_paint_pointer(uint32_t *picture, int32_t x, int32_t y)
{
    for (int32_t row = 0; row < FAB_POINTER_HEIGHT && y + row < FAB_SCREEN_HEIGHT; row++) {
        for (int32_t column = 0; column < FAB_POINTER_WIDTH && x + column < FAB_SCREEN_WIDTH;
             column++) {
            const char mark = fab_pointer_shape[row * FAB_POINTER_WIDTH + column];
            if (mark != ' ') {
                picture[(y + row) * FAB_SCREEN_WIDTH + x + column] =
                    (mark == '#' ? FAB_INK : FAB_PAPER) & 0xFFFFFF;
            }
        }
    }
}
