/* Golly's Macrocell: a quadtree with a node a line, each after its children. */
#include "life/pattern/reading.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The largest world has fewer nodes than this, even if no two are alike. */
enum { NODE_LIMIT = 6000000, LEAF_LEVEL = 3, TOP_LEVEL = 60 };

struct node {
    union {
        uint32_t children[4];
        uint64_t cells[2]; /* of a leaf: a byte a row, for each species */
    };
    int64_t x, y; /* the box round its live cells */
    int16_t width, height;
    uint8_t level; /* its side is 2 to this power */
    bool leaf;
};

struct tree {
    struct node *nodes; /* the first stands for every empty node */
    size_t count, capacity;
};

static bool cover(struct fab_pattern_reading *reading, struct node *node, int64_t x, int64_t y,
                  int64_t width, int64_t height)
{
    if (node->width != 0) {
        const int64_t right = x + width > node->x + node->width ? x + width : node->x + node->width;
        const int64_t bottom =
            y + height > node->y + node->height ? y + height : node->y + node->height;
        x = x < node->x ? x : node->x;
        y = y < node->y ? y : node->y;
        width = right - x;
        height = bottom - y;
    }
    node->x = x;
    node->y = y;
    node->width = (int16_t)width;
    node->height = (int16_t)height;
    return fab_pattern_check_size(reading, width, height);
}

static bool set_cell(struct fab_pattern_reading *reading, struct node *leaf, int32_t x, int32_t y,
                     int32_t state)
{
    leaf->cells[0] |= (uint64_t)(state & 1) << (y * 8 + x);
    leaf->cells[1] |= (uint64_t)(state >> 1) << (y * 8 + x);
    return state == 0 || cover(reading, leaf, x, y, 1, 1);
}

static bool read_leaf(struct fab_pattern_reading *reading, const char *line, struct node *leaf)
{
    *leaf = (struct node){.level = LEAF_LEVEL, .leaf = true};
    for (int32_t x = 0, y = 0; *line != '\0'; line++) {
        if (*line == '$') {
            x = 0;
            y++;
        } else if (*line != '.' && *line != '*') {
            return fab_pattern_stray(reading->source, *line, "Macrocell");
        } else if (x >= 8 || y >= 8) {
            return fab_pattern_fault(reading->source, "the leaf is larger than 8x8");
        } else {
            set_cell(reading, leaf, x++, y, *line == '*');
        }
    }
    return true;
}

/* "level nw ne sw se". At level 1 the four are states. */
static bool read_branch(struct fab_pattern_reading *reading, const char *line,
                        const struct tree *tree, struct node *node)
{
    int64_t numbers[5];
    const char *rest = fab_pattern_numbers(line, numbers, 5);
    if (rest == NULL || *rest != '\0' || numbers[0] < 1) {
        return fab_pattern_fault(reading->source, "a node is its level and four numbers");
    }
    if (numbers[0] > TOP_LEVEL) {
        return fab_pattern_fault(reading->source, "the tree has more than %d levels", TOP_LEVEL);
    }
    *node = (struct node){.level = (uint8_t)numbers[0], .leaf = numbers[0] == 1};
    for (int32_t i = 0; i < 4 && !reading->source->failed; i++) {
        const int64_t number = numbers[1 + i];
        if (node->leaf && fab_pattern_state(reading, number) < 0) {
            fab_pattern_bad_state(reading, number);
        } else if (node->leaf) {
            set_cell(reading, node, i % 2, i / 2, fab_pattern_state(reading, number));
        } else if (number < 0 || number >= (int64_t)tree->count ||
                   (number > 0 && tree->nodes[number].level != node->level - 1)) {
            fab_pattern_fault(reading->source, "a child is not an earlier node of the level below");
        } else if (tree->nodes[number].width != 0) {
            const struct node *child = &tree->nodes[number];
            const int64_t half = INT64_C(1) << child->level;
            node->children[i] = (uint32_t)number;
            cover(reading, node, i % 2 * half + child->x, i / 2 * half + child->y, child->width,
                  child->height);
        }
    }
    return !reading->source->failed;
}

static bool make_room(struct fab_pattern_reading *reading, struct tree *tree)
{
    if (tree->count >= NODE_LIMIT) {
        return fab_pattern_fault(reading->source, "more nodes than the limit of %d", NODE_LIMIT);
    }
    if (tree->count == tree->capacity) {
        tree->capacity = tree->capacity * 2 + 256;
        struct node *nodes = realloc(tree->nodes, tree->capacity * sizeof *nodes);
        if (nodes == NULL) {
            fab_pattern_fault(reading->source, "no memory for the pattern");
            return false;
        }
        tree->nodes = nodes;
    }
    return true;
}

static void draw_node(struct fab_pattern_reading *reading, const struct tree *tree,
                      const struct node *node, int64_t x, int64_t y)
{
    if (node->leaf) {
        for (int32_t plane = 0; plane < 2; plane++) {
            int64_t row = y;
            for (uint64_t cells = node->cells[plane]; cells != 0; cells >>= 8) {
                fab_pattern_add(reading, plane, x, row++, cells & 0xFF);
            }
        }
        return;
    }
    const int64_t half = INT64_C(1) << (node->level - 1);
    for (int32_t i = 0; i < 4 && !reading->source->failed; i++) {
        if (node->children[i] != 0) {
            draw_node(reading, tree, &tree->nodes[node->children[i]], x + i % 2 * half,
                      y + i / 2 * half);
        }
    }
}

bool fab_pattern_read_macrocell(struct fab_pattern_reading *reading)
{
    struct tree tree = {0};
    if (!make_room(reading, &tree)) {
        return false;
    }
    tree.nodes[tree.count++] = (struct node){0};
    const char *line;
    while ((line = fab_pattern_source_line(reading->source)) != NULL && make_room(reading, &tree)) {
        struct node *node = &tree.nodes[tree.count];
        if (*line == '#') {
            fab_pattern_take_remark(reading, line);
        } else if (isdigit((unsigned char)*line)) {
            tree.count += read_branch(reading, line, &tree, node);
        } else if (*line != '\0') {
            tree.count += read_leaf(reading, line, node);
        }
    }
    if (!reading->source->failed && tree.count > 1) {
        /* The last node is the root. Golly's y runs the other way, hence the odd row. */
        const struct node *root = &tree.nodes[tree.count - 1];
        const int64_t half = INT64_C(1) << (root->level - 1);
        reading->pattern->placed = true;
        draw_node(reading, &tree, root, -half, 1 - half);
    }
    free(tree.nodes);
    return !reading->source->failed;
}
