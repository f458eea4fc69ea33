/* Golly's suffixes to a rule, which give a world's size and edges: B3/S23:T640,480. */
#ifndef LIFE_BOUNDS_H
#define LIFE_BOUNDS_H

#include <fabricade/life.h>

/** Read a rule and its suffix, if it has one. With `rule` NULL, only the suffix is judged. */
bool fab_life_parse_bounded_rule(const char *text, struct fab_life_rule *rule,
                                 struct fab_life_bounds *bounds, struct fab_error *error);

struct fab_life_bounded_name {
    char text[48];
};

struct fab_life_bounded_name fab_life_bounded_name(struct fab_life_rule rule,
                                                   struct fab_life_bounds bounds);

#endif
