// A lane's registers, packed into three vectors. The register map says what each one means.
`ifndef QLEARN_LANE_SVH
`define QLEARN_LANE_SVH

// What a job loads, changes and stores.
`define QLEARN_STATE       114:0
`define QLEARN_RANDOM      31:0
`define QLEARN_STEPS_LEFT  47:32
`define QLEARN_HELD        57:48
`define QLEARN_HOLDING     58
`define QLEARN_NEWEST      63:59
`define QLEARN_REMEMBERED  68:64
`define QLEARN_BIRD        114:69

// The part of that which is the world.
`define QLEARN_WORLD       45:0
`define QLEARN_Y           9:0
`define QLEARN_SPEED       17:10
`define QLEARN_AHEAD       27:18
`define QLEARN_LIFT        36:28
`define QLEARN_NEXT_LIFT   45:37

// What a job only loads. LAST_Y_N is inverted, ready for the adder that compares with it.
`define QLEARN_SETTINGS    135:0
`define QLEARN_KEEP        14:0
`define QLEARN_LOOK        29:15
`define QLEARN_GAIN_ALIVE  49:30
`define QLEARN_GAIN_DEAD   65:50
`define QLEARN_EPSILON     81:66
`define QLEARN_ONE_EPISODE 82
`define QLEARN_X_SCALE     99:83
`define QLEARN_Y_SCALE     116:100
`define QLEARN_LAST_X      120:117
`define QLEARN_LAST_Y_N    125:121
`define QLEARN_Y_OFFSET    135:126

// What a job counts from zero and stores.
`define QLEARN_TALLY       48:0
`define QLEARN_DEATHS      15:0
`define QLEARN_AGE         31:16
`define QLEARN_UPDATES     48:32

// The registers that describe Flappy, which all lanes share.
`define QLEARN_RULES        115:0
`define QLEARN_SKY          9:0
`define QLEARN_GROUND       19:10
`define QLEARN_ROOM         28:20
`define QLEARN_START_Y      38:29
`define QLEARN_FLAP         46:39
`define QLEARN_RISE_GRAVITY 51:47
`define QLEARN_FALL_GRAVITY 56:52
`define QLEARN_TOP_SPEED    63:57
`define QLEARN_DRIFT        68:64
`define QLEARN_SPACING      77:69
`define QLEARN_START_AHEAD  86:78
`define QLEARN_NEAR         96:87
`define QLEARN_PASSED       106:97
`define QLEARN_GAPS         115:107

`endif
