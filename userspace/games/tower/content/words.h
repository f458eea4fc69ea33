/* The game's own words, each of which text.json gives in both languages. */
#ifndef TOWER_WORDS_H
#define TOWER_WORDS_H

#include "../stats.h"

#define EACH_WORD(X)                                                                               \
    X(WORD_BOOK, "book")                                                                           \
    X(WORD_TRAVEL, "travel")                                                                       \
    X(WORD_SKILL, "skill")                                                                         \
    X(WORD_UNDO, "undo")                                                                           \
    X(WORD_OTHER_LANGUAGE, "other_language")                                                       \
    X(WORD_TAGLINE, "tagline")                                                                     \
    X(WORD_WALK, "walk")                                                                           \
    X(WORD_WALK_THERE, "walk_there")                                                               \
    X(WORD_BEGIN, "begin")                                                                         \
    X(WORD_CONFIRM, "confirm")                                                                     \
    X(WORD_LEAVE, "leave")                                                                         \
    X(WORD_RESTART, "restart")                                                                     \
    X(WORD_MENU, "menu")                                                                           \
    X(WORD_FLOOR, "floor")                                                                         \
    X(WORD_PACK, "pack")                                                                           \
    X(WORD_SKILLS, "skills")                                                                       \
    X(WORD_BOOK_TITLE, "book_title")                                                               \
    X(WORD_BOOK_EMPTY, "book_empty")                                                               \
    X(WORD_COST, "cost")                                                                           \
    X(WORD_CANNOT_HURT, "cannot_hurt")                                                             \
    X(WORD_NEXT_ATTACK, "next_attack")                                                             \
    X(WORD_FIRST_ATTACK, "first_attack")                                                           \
    X(WORD_TRAVEL_ABOUT, "travel_about")                                                           \
    X(WORD_CURES, "cures")                                                                         \
    X(WORD_SEEDS, "seeds")                                                                         \
    X(WORD_SEASON, "season")                                                                       \
    X(WORD_YOUR_TURN, "your_turn")                                                                 \
    X(WORD_RIVAL_TURN, "rival_turn")                                                               \
    X(WORD_SOLVED, "solved")                                                                       \
    X(WORD_LOST, "lost")                                                                           \
    X(WORD_GAME_OVER, "game_over")                                                                 \
    X(WORD_GAME_OVER_ABOUT, "game_over_about")                                                     \
    X(WORD_THE_END, "the_end")                                                                     \
    X(WORD_EPILOGUE, "epilogue")                                                                   \
    X(WORD_SCORE, "score")

enum word { EACH_WORD(AS_CONSTANT) WORD_COUNT };

#endif
