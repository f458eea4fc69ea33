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
