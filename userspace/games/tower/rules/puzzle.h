/* The small games. Each is played by choosing cells of a board.
 *
 *     life   plant seeds so that the bed grows into the goal
 *     lamps  light every lamp; a switch also flips the four beside it
 *     coins  take coins from one row, in turn with a perfect rival; the last coin wins */
#ifndef TOWER_PUZZLE_H
#define TOWER_PUZZLE_H

#include "../content/content.h"

#include <fabricade/life.h>

enum { SEASON_FRAMES = 30 };

/** The Life core, which is held only while a Life puzzle is being played. */
struct garden {
    enum fab_backend backend;
    struct fab_life *life;
};

void garden_release(struct garden *garden);

static inline bool board_has(const uint8_t *board, int32_t x, int32_t y)
{
    return board[y] >> x & 1U;
}

void puzzle_begin(struct puzzle *puzzle, const struct game *game);
void puzzle_confine_cursor(struct puzzle *puzzle, const struct game *game);
int32_t puzzle_seeds_left(const struct puzzle *puzzle, const struct game *game);

/** Play the cell under the cursor; false if that is no move. */
bool puzzle_choose(struct puzzle *puzzle, const struct game *game);

/** Move on by a frame: grow the bed, let the rival play, see who has won. False if the core fails.
 */
bool puzzle_advance(struct puzzle *puzzle, const struct game *game, struct garden *garden,
                    struct fab_error *error);

/** Whether the win has been shown for long enough. */
bool puzzle_is_over(const struct puzzle *puzzle, const struct game *game);

#endif
