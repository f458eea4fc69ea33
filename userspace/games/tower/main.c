#include "game.h"

int main(int argc, char **argv)
{
    return fab_main(&tower_game, argc, argv);
}
