/* The small games' boards. */
#include "painter.h"

#include "../rules/puzzle.h"
#include "../rules/story.h"

static void paint_piece(const struct painter *painter, enum piece piece, struct fab_rect cell)
{
    fab_draw_sprite(painter->canvas, &(struct fab_sprite){painter->art->pieces, piece, cell.x,
                                                          cell.y, .scale = cell.width / TILE});
}

static struct fab_rect cell_of(const struct game *game, struct fab_rect board, int32_t x, int32_t y)
{
    const int32_t side = board.width / game->columns;
    return (struct fab_rect){board.x + x * side, board.y + y * side, side, side};
}

static void paint_frame(const struct painter *painter, struct fab_rect board, const char *caption)
{
    fab_draw_box(painter->canvas, fab_rect_grown(board, 5));
    fab_draw_text(painter->canvas, board.x + board.width / 2, board.y - 25,
                  FAB_STYLE(.colour = FAB_GOLD, .align = FAB_ALIGN_CENTRE), "%s", caption);
}

static void paint_cell(const struct painter *painter, const struct game *game,
                       struct fab_rect board, int32_t x, int32_t y)
{
    const struct puzzle *puzzle = &painter->state->puzzle;
    const bool filled = board_has(puzzle->board, x, y);
    struct fab_rect cell = cell_of(game, board, x, y);
    if (game->rules == GAME_LAMPS) {
        paint_piece(painter, filled ? LAMP_ON : LAMP_OFF, cell);
        return;
    }
    paint_piece(painter, game->rules == GAME_LIFE ? SOIL : BAIZE, cell);
    if (game->rules == GAME_LIFE && board_has(game->goal, x, y)) {
        paint_piece(painter, PLOT, cell);
    }
    if (filled && game->rules == GAME_LIFE) {
        paint_piece(painter, board_has(game->board, x, y) ? SHRUB : SEEDLING, cell);
    } else if (filled) {
        const bool chosen = puzzle->turn == TURN_PLAYER && y == puzzle->y && x >= puzzle->x;
        cell.y -= chosen ? cell.height / 8 : 0;
        paint_piece(painter, COIN, cell);
    }
}

/* The bed through its seasons, over and over, with a rest on the last. */
static void paint_growth(const struct painter *painter, const struct game *game,
                         struct fab_rect board)
{
    const struct puzzle *puzzle = &painter->state->puzzle;
    const int32_t season =
        fab_min(puzzle->turn_time / SEASON_FRAMES % (game->seasons + 4), game->seasons);
    const uint8_t *bed = season > 0 ? &puzzle->seasons[(season - 1) * PUZZLE_SIDE] : puzzle->board;
    board.x = PUZZLE_WIDTH - board.x - board.width;
    paint_frame(painter, board,
                fill_in(word(painter->world, WORD_SEASON), "", season,
                        fab_figure_short(game->seasons, 4).text)
                    .text);
    for (int32_t y = 0; y < game->rows; y++) {
        for (int32_t x = 0; x < game->columns; x++) {
            const bool wanted = board_has(game->goal, x, y);
            const struct fab_rect cell = cell_of(game, board, x, y);
            paint_piece(painter, SOIL, cell);
            if (wanted) {
                paint_piece(painter, PLOT, cell);
            }
            if (board_has(bed, x, y)) {
                paint_piece(painter, wanted && season == game->seasons ? FLOWER : SHRUB, cell);
            }
        }
    }
}

static struct phrase caption_of(const struct painter *painter, const struct game *game)
{
    static const enum word by_turn[] = {WORD_YOUR_TURN, WORD_RIVAL_TURN, WORD_SOLVED, WORD_LOST};
    const struct puzzle *puzzle = &painter->state->puzzle;
    const bool planting = game->rules == GAME_LIFE && puzzle->turn == TURN_PLAYER;
    return fill_in(word(painter->world, planting ? WORD_SEEDS : by_turn[puzzle->turn]), "",
                   puzzle_seeds_left(puzzle, game), "");
}

void paint_puzzle(const struct painter *painter)
{
    const struct world *world = painter->world;
    const struct puzzle *puzzle = &painter->state->puzzle;
    const struct game *game = story_game(world);
    const struct fab_rect board =
        puzzle_board_area(game->columns, game->rows, game->rules == GAME_LIFE);
    open_window(painter, painter->panels->puzzle, PUZZLE_WIDTH, PUZZLE_HEIGHT,
                say(world, &game->name));
    paint_portrait(painter, find_kind(world->content, story_step(world)->who), 14, 40, 68);
    fab_draw_text(painter->canvas, 94, 42,
                  FAB_STYLE(.colour = FAB_PAPER, .wrap_width = PUZZLE_WIDTH - 110, .line_gap = 2),
                  "%s", say(world, &game->about));
    paint_frame(painter, board, caption_of(painter, game).text);
    for (int32_t y = 0; y < game->rows; y++) {
        for (int32_t x = 0; x < game->columns; x++) {
            paint_cell(painter, game, board, x, y);
        }
    }
    if (game->rules == GAME_LIFE) {
        paint_growth(painter, game, board);
    }
    if (puzzle->turn == TURN_PLAYER) {
        fab_draw_outline(painter->canvas, cell_of(game, board, puzzle->x, puzzle->y), 2,
                         painter->state->time / 20 % 2 ? FAB_PAPER : FAB_SKY);
    }
    const struct fab_prompt prompts[] = {{FAB_A, .action = word(world, WORD_CONFIRM)},
                                         {FAB_L, .action = word(world, WORD_RESTART)},
                                         {FAB_B, .action = word(world, WORD_LEAVE)}};
    fab_draw_prompts(painter->canvas, PUZZLE_WIDTH / 2, PUZZLE_HEIGHT - 30, prompts,
                     FAB_COUNT(prompts));
    fab_pop_panel(painter->canvas);
}
