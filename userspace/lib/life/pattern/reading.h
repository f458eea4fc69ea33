/* What the readers of the formats share while a pattern is being read. */
#ifndef LIFE_PATTERN_READING_H
#define LIFE_PATTERN_READING_H

#include "life/grid.h"
#include "life/pattern/source.h"

/** Coordinates in files may be this far from 0, so that sums of a few still fit. */
#define FAB_PATTERN_FARTHEST (INT64_C(1) << 60)

/** From `start` to just before `end`. */
struct fab_pattern_span {
    int64_t start, end;
};

struct fab_pattern_reading {
    struct fab_pattern_source *source;
    struct fab_life_pattern *pattern;
    bool rule_given; /* by the caller, in place of the file's */
    bool history;    /* the file's states are LifeHistory's */
    /* The live cells so far, on a sheet that grows round them, with its corner at (x, y). */
    struct fab_life_grid sheet;
    int64_t x, y;
    struct fab_pattern_span across, down; /* the box round them, once there is a sheet */
    /* What the file draws, from the point (0, 0), which Golly's coordinates put at the origin. */
    int32_t frame_width, frame_height;
    bool foretold; /* the frame is a header's, and has passed fab_pattern_check_size */
    int64_t origin_x, origin_y;
};

/** Add up to 64 live cells of a species, from (x, y) rightwards. */
bool fab_pattern_add(struct fab_pattern_reading *reading, int32_t plane, int64_t x, int64_t y,
                     uint64_t cells);

/** Make the pattern's cells of those added, and place it. */
bool fab_pattern_finish(struct fab_pattern_reading *reading);

/** Refuse a size that no world can hold. */
bool fab_pattern_check_size(struct fab_pattern_reading *reading, int64_t width, int64_t height);

/** Take the rule that the file names. */
bool fab_pattern_take_rule(struct fab_pattern_reading *reading, const char *text);

/** What a state of the file is under the rule; -1 if it has no such state. */
int32_t fab_pattern_state(const struct fab_pattern_reading *reading, int64_t state);

/** Refuse such a state. */
bool fab_pattern_bad_state(struct fab_pattern_reading *reading, int64_t state);

/** Act on a line that starts with # or !, or pass over it. */
bool fab_pattern_take_remark(struct fab_pattern_reading *reading, const char *line);

/** Whole numbers parted by blanks or a comma. Returns what follows them, or NULL. */
const char *fab_pattern_numbers(const char *text, int64_t *numbers, int32_t count);

/* The formats. Each starts at the first line that is not a remark. */
bool fab_pattern_read_rle(struct fab_pattern_reading *reading);
bool fab_pattern_read_picture(struct fab_pattern_reading *reading);
bool fab_pattern_read_coordinates(struct fab_pattern_reading *reading);
bool fab_pattern_read_macrocell(struct fab_pattern_reading *reading);

#endif
