/* Numbers up to 256 colours in the order in which they are met. */
#ifndef PICTURE_COLOUR_SET_H
#define PICTURE_COLOUR_SET_H

#include <fabricade/image.h>

enum { COLOUR_SET_SLOT_BITS = 11 };

/** All zeros is empty. */
struct colour_set {
    struct fab_palette palette;
    int32_t count;
    uint16_t slots[1 << COLOUR_SET_SLOT_BITS]; /* a hash table of indices plus one */
};

/** The colour's index, or -1 if it is new and the set is full. */
static inline int32_t colour_set_add(struct colour_set *set, fab_colour colour)
{
    uint32_t slot = (colour * 0x9E3779B1U) >> (32 - COLOUR_SET_SLOT_BITS);
    for (; set->slots[slot] != 0; slot = (slot + 1) % (1U << COLOUR_SET_SLOT_BITS)) {
        if (set->palette.colours[set->slots[slot] - 1] == colour) {
            return set->slots[slot] - 1;
        }
    }
    if (set->count == 256) {
        return -1;
    }
    set->palette.colours[set->count++] = colour;
    set->slots[slot] = (uint16_t)set->count;
    return set->count - 1;
}

#endif
