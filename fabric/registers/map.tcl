# The register map: the one source of the RTL's constants, the C headers and docs/registers.md.
# generate.tcl defines the words.

block window {} {
    All bulk data lies in one window of reserved memory. The fabric knows only offsets into it, so
    no register value can reach other memory.
} {
    constant SIZE 0x10000000 {Bytes in the window.}
    constant ADDRESS_BITS 28 {Bits of a byte offset.}
}

block job {} {
    The first registers of every core that runs jobs. No access has a side effect, and each word
    has one writer, so a killed process leaves nothing half done.
} {
    register ID 0x00 core {Four letters that name the core.}
    register MAP_HASH 0x04 core {A hash of this whole map. Software refuses any other.}
    register START 0x08 cpu {A job starts when this differs from DONE. Write it last.}
    register DONE 0x0C core {Takes START's value once the job's results are in memory.}
    register STATUS 0x10 core {0 if the last job succeeded, else one of the core's errors.}
    register RESET 0x14 cpu {The core drains its bursts and resets when this differs from
        RESET_DONE. A running job is dropped, and DONE takes START's value.}
    register RESET_DONE 0x18 core {Takes RESET's value once the core is idle.}
    register CLOCKS_LOW 0x1C core {Clocks that the last job took, transfers included.}
    register CLOCKS_HIGH 0x20 core {The upper half of that count.}
    constant BAD_BURST 255 {The STATUS of a job that asked for memory outside the window.}
}

block draw {page 1 id DRAW region {0x01800000 0x05000000} jobs 1} {
    The draw engine. A job runs one command list, whose format is in
    [draw-engine.md](draw-engine.md). Offsets and lengths count bytes, and their low four bits are
    ignored.
} {
    register LIST 0x40 cpu {The window offset of the command list.}
    register LIST_BYTES 0x44 cpu {The list's length.}
    register TARGET 0x48 cpu {The window offset of the 640x480 XRGB8888 picture to write.}
    register BACKGROUND 0x4C cpu {The RGB colour that each strip starts with.}

    constant ERROR_ADDRESS 1 {STATUS: the list, the target or a source reaches past the window.}
    constant ERROR_COMMAND 2 {STATUS: a field of a command is out of range.}
    constant ERROR_CUT_SHORT 3 {STATUS: the list ends within a command or its cells.}
    constant ERROR_STRIPS 4 {STATUS: the list has more FLUSH commands than the picture has strips.}

    constant WIDTH 640 {Pixels in a row.}
    constant STRIP_ROWS 12 {Rows that are composed on the chip at a time.}
    constant STRIPS 40 {Strips in a picture.}
    constant PALETTE_ENTRIES 2048 {Colours in the palette memory.}
    constant BANK_ENTRIES 16 {A palette starts at a multiple of this many entries.}
    constant SCALE_LIMIT 64 {The largest scale.}
    constant SHRINK_LIMIT 5 {The largest shrink.}
    constant SPAN_LIMIT 1024 {The most that columns x scale can be, and the bound of an origin.}

    constant OP_FLUSH 1 {Write the strip to the target and start the next.}
    constant OP_PALETTE 2 {Load colours into the palette memory.}
    constant OP_BLIT 3 {Draw a rectangle.}
    constant OP_TILES 4 {Draw a row of tiles, whose cells follow the command.}

    constant FORMAT_SOLID 0 {No source: every pixel is the command's colour.}
    constant FORMAT_INDEXED 1 {A byte a pixel, into a palette.}
    constant FORMAT_TRUECOLOUR 2 {ARGB8888.}
    constant FORMAT_BITS 3 {2^shrink bits a pixel: the command's colour if any is set, else clear.}

    constant FLIP_X 1 {In a command's flip and in a cell: mirror left and right.}
    constant FLIP_Y 2 {Likewise, top and bottom.}
    constant CELL_SHOWN 4 {In a cell: there is a tile. Bits 27 to 4 are its window offset.}

    foreach {name byte} {
        OP 0 FORMAT 1 FLIP 2 OPACITY 3 TOP 4 HEIGHT 5 SCALE 6 PHASE 7 LEFT 8 RIGHT 10 ORIGIN 12
        COLUMNS 14 SOURCE 16 STRIDE 20 BANK 22 FIRST 23 COLOUR 24 SHRINK 28 FLIPPED_PHASE 29
        CELLS 30
    } {
        constant AT_$name $byte "The byte of a command at which `[string tolower $name]` starts."
    }
}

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

block qlearn {page 3 id QLRN region {0x01100000 0x00700000} jobs 1} {
    The Q-learning core. A job loads each lane's own registers from its record, lets every lane play
    and learn until it has no steps left, and stores the records and tables again. The registers
    here describe the world that the lanes share. `y` is the bird's top, measured down from the top
    of the lowest gap. `ahead` is the distance that the nearest pipe not passed has yet to come
    before the learner turns to the next one, less 1. Speeds are in quarter pixels a step. Signed
    numbers are in two's complement.
} {
    register SLOTS 0x40 core {The most lanes that a job may have.}
    register LANES 0x44 cpu {The lanes of this job: 1 to SLOTS, and 1 in a finite world.}
    register MODE 0x48 cpu {One of the MODE constants.}
    register HISTORY 0x4C cpu {Steps before the last that a death replays: 0 to 31.}
    register SKY 0x50 cpu {The bird dies with y under this. Signed, 10 bits.}
    register GROUND 0x54 cpu {The bird dies with y at or over this. Signed, 10 bits.}
    register ROOM 0x58 cpu {The heights at which the bird fits a gap: 1 to 511.}
    register START_Y 0x5C cpu {Signed, 10 bits.}
    register FLAP 0x60 cpu {The speed after a flap. Signed, 8 bits.}
    register RISE_GRAVITY 0x64 cpu {What a speed under 0 grows by: up to 31.}
    register FALL_GRAVITY 0x68 cpu {What any other speed grows by: up to 31.}
    register TOP_SPEED 0x6C cpu {The fastest fall: up to 96.}
    register DRIFT 0x70 cpu {What a step adds to `ahead`: -16 to -1. Signed, 5 bits.}
    register SPACING 0x74 cpu {From pipe to pipe: up to 511.}
    register START_AHEAD 0x78 cpu {0 to 511.}
    register NEAR 0x7C cpu {The pipe is beside the bird with `ahead` under this. Signed, 10 bits.}
    register PASSED 0x80 cpu {The pipe is passed with `ahead` under this. Signed, 10 bits.}
    register GAPS 0x84 cpu {The heights that a gap may have: 1 to 511.}
    register ACTIONS 0x88 cpu {A finite world's actions: 1 to 8.}
    register START_STATE 0x8C cpu {Where a finite world's episodes begin.}

    constant MODE_ONE_STEP 0 {Flappy, with an update at every step.}
    constant MODE_REPLAY 1 {Flappy, with updates only at a death, going back over the last steps.}
    constant MODE_FINITE 2 {A finite world, with an update at every step.}
    constant BAD_JOB 1 {The STATUS for LANES, MODE or ACTIONS out of range.}

    constant RECORDS_AT 0 {Where in the region the lanes' records are. A record is RECORD_WORDS
        words of 32 bits, which the LANE constants number.}
    constant RECORD_WORDS 32 {The length of a record.}
    constant TABLES_AT 0x80000 {Where the Flappy tables are. Lanes 2n and 2n + 1 share PAIR_BYTES,
        in which their rows alternate. A row is two signed values of 16 bits: glide, then flap.}
    constant PAIR_BYTES 4096 {From one pair of tables to the next.}
    constant TABLE_ROWS 384 {Rows of a table.}
    constant COLUMN_ROWS 26 {A state's row is its distance bin times this, plus its height bin.}
    constant HISTORY_ROW 352 {In MODE_REPLAY, the first of 32 rows that hold the entries last used.}
    constant WORLD_AT 0x8000 {Where a finite world is: 64 bits for each of 8 actions of each of 512
        states. Bits 15:0 are the value, 24:16 the next state, 25 whether the episode ends, and
        51:32 the gain.}
    constant RATE_BITS 14 {An update is (KEEP x value >> 10) + (LOOK x best >> 10) + gain, shifted
        right by 4 and saturated. KEEP and LOOK have this many bits of fraction.}
    constant GAIN_BITS 4 {A gain is alpha x reward with this many bits of fraction, plus a half that
        rounds the update. Signed, 20 bits.}
    constant MOST_STEPS 65535 {The most steps that a lane takes in a job.}

    constant LANE_RANDOM 0 {The xorshift generator, which moves on at every step.}
    constant LANE_STEPS_LEFT 1 {The steps still to take in this job.}
    constant LANE_DEATHS 2 {Episodes that ended in the job.}
    constant LANE_AGE 3 {Steps in the job since the last of them ended.}
    constant LANE_UPDATES 4 {Entries written in the job.}
    constant LANE_HELD 5 {The entry last used: its row times 2, plus the action. In a finite world,
        the state; there the core writes no later word.}
    constant LANE_HOLDING 6 {1 if that entry awaits its update.}
    constant LANE_Y 8 {The bird's y.}
    constant LANE_SPEED 9 {Its speed.}
    constant LANE_AHEAD 10 {Its `ahead`.}
    constant LANE_LIFT 11 {How far the nearest gap lies above the lowest one.}
    constant LANE_NEXT_LIFT 12 {The same for the gap after it.}
    constant LANE_NEWEST 7 {The newest of the history rows: 0 to 31.}
    constant LANE_REMEMBERED 13 {The history rows in use.}
    constant LANE_KEEP 14 {1 - alpha. The core writes neither this word nor a later one.}
    constant LANE_LOOK 15 {alpha x gamma.}
    constant LANE_GAIN_ALIVE 16 {The gain of a step that the bird survives.}
    constant LANE_GAIN_DEAD 17 {The gain of one that kills it, less the fraction, for which the
        core puts a half. Signed, 16 bits.}
    constant LANE_EPSILON 18 {The chance of a random action, in 32,768ths.}
    constant LANE_ONE_EPISODE 19 {1 stops the lane at the end of an episode.}
    constant LANE_X_SCALE 20 {65,536 over a distance bin's width, rounded up.}
    constant LANE_Y_SCALE 21 {The same for a height bin.}
    constant LANE_LAST_X 22 {The last distance bin: up to 13, or 12 in MODE_REPLAY.}
    constant LANE_LAST_Y 23 {The last height bin: up to 25.}
    constant LANE_Y_OFFSET 24 {How far above a gap's top the first height bin starts. Signed, 10
        bits.}
}

block system {page 0 id FABR} {
    What this fabric is, and where its window lies.
} {
    register ID 0x00 core {Four letters that name the block.}
    register MAP_HASH 0x04 core {A hash of this whole map.}
    register CLOCK_HZ 0x08 core {The cores' clock.}
    register CORES 0x0C core {Bit n is set if this build has the block of page n.}
    constant WINDOW_BASE 0x30000000 {The window's physical address on the board. It is built into
        the fabric, so that no register can move it.}
}

block video {page 4 id VIDE region {0x00000000 0x01000000}} {
    Scan-out: 640x480 XRGB8888 at 60 Hz, with rows 2,560 bytes apart. It belongs to the kernel.
    Its interrupt is a pulse each time VBLANKS grows.
} {
    register ID 0x00 core {Four letters that name the block.}
    register MAP_HASH 0x04 core {A hash of this whole map.}
    register ENABLE 0x08 cpu {1 shows memory. 0 shows black and reads nothing; the timing runs on.}
    register BUFFER 0x0C cpu {The window offset of the next frame, a multiple of 256.}
    register FLIP 0x10 cpu {BUFFER is taken in the next vertical blank when this differs from
        FLIP_DONE. Write it last.}
    register FLIP_DONE 0x14 core {Takes FLIP's value in that blank, before VBLANKS grows.}
    register VBLANKS 0x18 core {Vertical blanks so far.}
    register UNDERRUNS 0x1C core {Lines so far in which a pixel came too late.}
}

block audio {page 5 id AUDI region {0x01000000 0x00100000}} {
    Sound: a ring of 16-bit stereo frames at 48 kHz, at the start of the region. It belongs to the
    kernel. Its interrupt is a pulse each time TAIL reaches a multiple of PERIOD_FRAMES.
} {
    register ID 0x00 core {Four letters that name the block.}
    register MAP_HASH 0x04 core {A hash of this whole map.}
    register RUN 0x08 cpu {0 is silence. Any other value plays, and a new value starts again with
        TAIL at 0.}
    register RUNNING 0x0C core {Takes RUN's value once the core has acted on it.}
    register RING_FRAMES 0x10 cpu {The ring's length: a power of two from 256 to 65,536.}
    register PERIOD_FRAMES 0x14 cpu {Frames between interrupts: a power of two from 64.}
    register HEAD 0x18 cpu {Frames written since the start. The core plays silence rather than
        pass it.}
    register TAIL 0x1C core {Frames taken since the start.}
    register CODEC 0x20 core {0 while the codec is being set up, 1 once it is, 2 if it did not
        answer.}
}

block inputs {page 6} {
    KEY0 to KEY3 on lines 0 to 3, high while pressed, and SW0 to SW9 on lines 4 to 13, in the
    layout of Linux's altr,pio-1.0.
} {
}

block leds {page 7} {
    LEDR0 to LEDR7 on lines 0 to 7, in the layout of altr,pio-1.0.
} {
}

block digits {page 8} {
    HEX0 to HEX5, four lines each from line 0, in the layout of altr,pio-1.0. The values 0 to 9 show
    that digit, and any other is blank.
} {
}

block ps2a {page 9} {
    The first PS/2 channel, in the layout of Linux's altr,ps2-1.0.
} {
}

block ps2b {page 10} {
    The second PS/2 channel, likewise.
} {
}
