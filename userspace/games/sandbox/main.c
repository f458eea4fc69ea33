#include "sandbox.h"

int main(int argc, char **argv)
{
    return fab_main(&sandbox_game, argc, argv);
}
