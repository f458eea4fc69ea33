block life {page 2 id LIFE region {0x06800000 0x09800000} jobs 1} {
    The Life accelerator. A world is a plane of bits for each species, with bit 0 of a row's first
    byte leftmost and rows a whole number of 16 bytes apart. There are two buffers of two planes,
    at fixed places: plane *p* of buffer *b* starts at PLANES + (2*b* + *p*) x PLANE_SIZE. A job
    leaves its result in the TARGET buffer, and the other buffer undefined. It writes whole 64-bit
    words, with zeros past the width. With one species it leaves the second planes alone.
} {
    register COMMAND 0x40 cpu {What the job does.} {
        field SOUP 0 0 {0 advances the world that is in the other buffer. 1 makes a random one.}
        field TARGET 1 1 {The buffer for the result.}
        field WRAP 2 2 {0: all beyond the edges is dead. 1: opposite edges are joined.}
    }
    register SIZE 0x44 cpu {The world's size in cells, each from SMALLEST_SIDE to LARGEST_SIDE.} {
        field WIDTH 15 0 {Columns.}
        field HEIGHT 31 16 {Rows.}
    }
    register RULE 0x48 cpu {The rule.} {
        field BIRTH 8 0 {Bit n: a dead cell with n neighbours is born. Bit 0 must be clear.}
        field SURVIVE 17 9 {Bit n: a live cell with n neighbours lives on.}
        field TWO_SPECIES 18 18 {Trees and squirrels, in place of BIRTH and SURVIVE.}
        field TREE_BIRTH 20 19 {One less than the trees round a cell where a tree is born.}
        field SQUIRREL_NEED 22 21 {One less than the fewest trees that a squirrel's birth needs.}
    }
    register GENERATIONS 0x4C cpu {How far to advance. 0 copies the world and counts it.}
    register SEED 0x50 cpu {A soup's generator is xoroshiro128+. Its two words start as SEED and
        1, and SOUP_WARM_UP outputs are dropped.
        Words are made row by row, a word of each plane in turn.}
    register DENSITY 0x54 cpu {A soup's share of live cells, in 65,536ths. A word starts at zero.
        For each bit of DENSITY from its lowest set bit to bit 15, it is ORed (1) or ANDed (0) with
        the next output. With bit 16 set, every cell is alive.}
    register POPULATION 0x58 core {Cells of the result that are not empty.}
    register TREES 0x5C core {Live cells of the first plane.}
    register SQUIRRELS 0x60 core {Live cells of the second plane, or 0 with one species.}
    register FIXED_RULE 0x64 core {0, or the only value of RULE that this build takes.}
    register STAGES 0x68 core {The generations that this build makes of one pass through memory.
        0 on the model.}

    constant PLANES 0x08000000 {The window offset of the first plane.}
    constant PLANE_SIZE 0x02000000 {Bytes from plane to plane.}
    constant SMALLEST_SIDE 3 {The least width and height.}
    constant LARGEST_SIDE 16384 {The greatest width and height.}
    constant SOUP_WARM_UP 31 {Outputs dropped after seeding.}
    constant ERROR_SIZE 1 {STATUS: the width or the height is out of range.}
    constant ERROR_RULE 2 {STATUS: the rule has B0, or is not this build's fixed rule.}
    constant ERROR_MEMORY 3 {STATUS, from the model only: the host has no memory to work in.}
}
