/* Checked access to the objects of a document. A bad value records a fault with its file and line
 * and gives the fallback, so that a reader can take several values and then look once. */
#ifndef MAP_NODE_H
#define MAP_NODE_H

#include <fabricade/data.h>

/** Members and items count too, and inherited ones for each object that has some of its own. */
enum { NODE_PROPERTY_LIMIT = 1000000 };

/** What the nodes of one map and of the files that it names share. */
struct node_reader {
    struct fab_loader *loader;
    int32_t faults;
    json_t *kept; /* an array that holds the values made for this map */
    size_t properties;
};

struct node {
    const json_t *value; /* NULL for one that is absent, which has no members */
    const char *file;    /* its name for the loader */
    struct node_reader *reader;
};

/** Record a fault at the node's line, and return false. */
bool fab_node_fault(struct node node, const char *format, ...) FAB_PRINTF(2);

int32_t fab_node_line(struct node node);
bool fab_node_has(struct node node, const char *key);

struct node fab_node_member(struct node node, const char *key);

/** The objects of an array. The count is 0 once the map has many faults. */
size_t fab_node_count(struct node node, const char *key);
struct node fab_node_item(struct node node, const char *key, size_t index);

const char *fab_node_text(struct node node, const char *key, const char *fallback);
bool fab_node_flag(struct node node, const char *key, bool fallback);
double fab_node_number(struct node node, const char *key, double low, double high, double fallback);
int32_t fab_node_integer(struct node node, const char *key, int32_t low, int32_t high,
                         int32_t fallback);
fab_colour fab_node_colour(struct node node, const char *key, fab_colour fallback);

/** A number that must be there, and be at least 1. */
int32_t fab_node_size(struct node node, const char *key, int32_t high);

/** The index of the text among the choices, which end in NULL; 0 if it is absent. */
int32_t fab_node_choice(struct node node, const char *key, const char *const *choices);

/** The loader's name for the file that a member names; NULL if it names none. */
const char *fab_node_file(struct node node, const char *key);

/** Whether a file's root is of this type, such as "tileset"; if not, that is a fault. */
bool fab_node_expect(struct node root, const char *type);

/** The root of another file. Its value is NULL after a fault. */
struct node fab_node_open(struct node from, const char *file, const char *type);

/** Zeroed memory that lasts as long as the map; NULL after a fault. */
void *fab_node_memory(struct node node, size_t count, size_t size);

/** Custom properties as one JSON object: the node's own, over those of `base`, if not NULL. */
const json_t *fab_node_properties(struct node node, const json_t *base);

#endif
