#include "base/list.h"

#include <stdlib.h>

bool fab_list_add(struct fab_list *list, void *item)
{
    if (item == NULL) {
        return false;
    }
    if (list->count == list->capacity) {
        const size_t capacity = list->capacity * 2 + 16;
        void **items = reallocarray(list->items, capacity, sizeof *items);
        if (items == NULL) {
            return false;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = item;
    return true;
}

void fab_list_clear(struct fab_list *list, void (*release)(void *item))
{
    while (list->count > 0) {
        release(list->items[--list->count]);
    }
    free(list->items);
    *list = (struct fab_list){0};
}
