/* A growing list of pointers. All zeros is an empty one. */
#ifndef BASE_LIST_H
#define BASE_LIST_H

#include <stdbool.h>
#include <stddef.h>

struct fab_list {
    void **items;
    size_t count;
    size_t capacity;
};

/** False if memory runs out, or if the item is NULL because it already has. */
bool fab_list_add(struct fab_list *list, void *item);

/** Empty the list, calling `release` on each item from the last to the first. */
void fab_list_clear(struct fab_list *list, void (*release)(void *item));

#endif
