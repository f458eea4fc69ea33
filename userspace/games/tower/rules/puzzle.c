#include "puzzle.h"

#include <fabricade/numbers.h>
#include <string.h>

enum { THINKING_FRAMES = 40, RESULT_FRAMES = 70 };

void garden_release(struct garden *garden)
{
    fab_life_close(garden->life);
    garden->life = NULL;
}

void puzzle_begin(struct puzzle *puzzle, const struct game *game)
{
    *puzzle = (struct puzzle){.x = game->columns / 2, .y = game->rows / 2};
    memcpy(puzzle->board, game->board, sizeof puzzle->board);
}

void puzzle_confine_cursor(struct puzzle *puzzle, const struct game *game)
{
    puzzle->x = fab_clamp(puzzle->x, 0, game->columns - 1);
    puzzle->y = fab_clamp(puzzle->y, 0, game->rows - 1);
}

static void pass_turn(struct puzzle *puzzle, enum puzzle_turn turn)
{
    puzzle->turn = turn;
    puzzle->turn_time = 0;
}

static void flip(struct puzzle *puzzle, const struct game *game, int32_t x, int32_t y)
{
    if (x >= 0 && x < game->columns && y >= 0 && y < game->rows) {
        puzzle->board[y] ^= (uint8_t)(1U << x);
    }
}

int32_t puzzle_seeds_left(const struct puzzle *puzzle, const struct game *game)
{
    int32_t left = game->seeds;
    for (int32_t y = 0; y < game->rows; y++) {
        left -= __builtin_popcount(puzzle->board[y] & ~game->board[y]);
    }
    return left;
}

static bool every_row_is(const struct puzzle *puzzle, const struct game *game, uint32_t row)
{
    for (int32_t y = 0; y < game->rows; y++) {
        if (puzzle->board[y] != row) {
            return false;
        }
    }
    return true;
}

bool puzzle_choose(struct puzzle *puzzle, const struct game *game)
{
    const int32_t x = puzzle->x, y = puzzle->y;
    const bool filled = board_has(puzzle->board, x, y);
    if (puzzle->turn != TURN_PLAYER) {
        return false;
    }
    if (game->rules == GAME_LIFE) {
        if (board_has(game->board, x, y) || (!filled && puzzle_seeds_left(puzzle, game) <= 0)) {
            return false;
        }
        flip(puzzle, game, x, y);
        pass_turn(puzzle, TURN_PLAYER);
    } else if (game->rules == GAME_LAMPS) {
        flip(puzzle, game, x, y);
        flip(puzzle, game, x - 1, y);
        flip(puzzle, game, x + 1, y);
        flip(puzzle, game, x, y - 1);
        flip(puzzle, game, x, y + 1);
        const uint32_t lit_row = (1U << fab_min(game->columns, PUZZLE_SIDE)) - 1;
        pass_turn(puzzle, every_row_is(puzzle, game, lit_row) ? TURN_WON : TURN_PLAYER);
    } else {
        if (!filled) {
            return false;
        }
        puzzle->board[y] &= (uint8_t)((1U << x) - 1);
        pass_turn(puzzle, every_row_is(puzzle, game, 0) ? TURN_WON : TURN_RIVAL);
    }
    return true;
}

/* The winning move leaves rows whose counts XOR to zero. Without one, he takes a single coin. */
static void play_rival(struct puzzle *puzzle, const struct game *game)
{
    int32_t balance = 0, row = 0, keep = NOWHERE;
    for (int32_t y = 0; y < game->rows; y++) {
        balance ^= __builtin_popcount(puzzle->board[y]);
    }
    for (int32_t y = 0; y < game->rows; y++) {
        const int32_t count = __builtin_popcount(puzzle->board[y]);
        const int32_t left = balance != 0 ? count ^ balance : count - 1;
        if (left < count && left > keep) {
            row = y;
            keep = left;
        }
    }
    for (int32_t x = PUZZLE_SIDE - 1; x >= 0 && __builtin_popcount(puzzle->board[row]) > keep;
         x--) {
        puzzle->board[row] &= (uint8_t) ~(1U << x);
    }
    pass_turn(puzzle, every_row_is(puzzle, game, 0) ? TURN_LOST : TURN_PLAYER);
}

static bool grow(struct puzzle *puzzle, const struct game *game, struct garden *garden,
                 struct fab_error *error)
{
    if (garden->life == NULL && (garden->life = fab_life_open(garden->backend, error)) == NULL) {
        return false;
    }
    if (!fab_life_reset(garden->life, game->columns, game->rows, error)) {
        return false;
    }
    const int32_t cells = game->columns * game->rows;
    for (int32_t cell = 0; cell < cells; cell++) {
        const int32_t x = cell % game->columns, y = cell / game->columns;
        fab_life_set(garden->life, x, y, board_has(puzzle->board, x, y) ? FAB_LIFE_TREE : 0);
    }
    memset(puzzle->seasons, 0, sizeof puzzle->seasons);
    for (int32_t season = 0; season < game->seasons; season++) {
        if (!fab_life_step(garden->life, 1, error)) {
            return false;
        }
        for (int32_t cell = 0; cell < cells; cell++) {
            const int32_t x = cell % game->columns, y = cell / game->columns;
            puzzle->seasons[season * PUZZLE_SIDE + y] |=
                (uint8_t)((fab_life_get(garden->life, x, y) != 0) << x);
        }
    }
    if (memcmp(&puzzle->seasons[(game->seasons - 1) * PUZZLE_SIDE], game->goal, PUZZLE_SIDE) == 0) {
        pass_turn(puzzle, TURN_WON);
    }
    return true;
}

bool puzzle_advance(struct puzzle *puzzle, const struct game *game, struct garden *garden,
                    struct fab_error *error)
{
    const bool changed = puzzle->turn == TURN_PLAYER && puzzle->turn_time == 0;
    if (game->rules == GAME_LIFE && changed && !grow(puzzle, game, garden, error)) {
        return false;
    }
    puzzle->turn_time = fab_min(puzzle->turn_time + 1, MAX_TIME);
    if (puzzle->turn == TURN_RIVAL && puzzle->turn_time > THINKING_FRAMES) {
        play_rival(puzzle, game);
    } else if (puzzle->turn == TURN_LOST && puzzle->turn_time > RESULT_FRAMES) {
        puzzle_begin(puzzle, game);
    }
    return true;
}

bool puzzle_is_over(const struct puzzle *puzzle, const struct game *game)
{
    const int32_t growing = game->rules == GAME_LIFE ? game->seasons * SEASON_FRAMES : 0;
    return puzzle->turn == TURN_WON && puzzle->turn_time > growing + RESULT_FRAMES;
}
