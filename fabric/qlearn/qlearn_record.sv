// A lane's record as it lies in memory, two words a beat, to and from the lane's packed registers.
`include "qlearn_registers.svh"
`include "qlearn_lane.svh"

module qlearn_record (
  input  logic                    clk_i,
  input  logic [3:0]              beat_i,

  input  logic                    load_i,      // data_i is this beat of a record
  input  logic [63:0]             data_i,
  output logic [`QLEARN_STATE]    state_o,
  output logic [`QLEARN_SETTINGS] settings_o,

  input  logic [`QLEARN_STATE]    state_i,
  input  logic [`QLEARN_TALLY]    tally_i,
  output logic [63:0]             data_o       // this beat of their record
);
  // Most of a record's bits are padding, and take no registers.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [831:0] loaded;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [511:0] stored;

  genvar beat;
  generate
    for (beat = 0; beat < 13; beat++) begin : gen_beat
      logic [63:0] beat_q;
      always_ff @(posedge clk_i) if (load_i && beat_i == beat) beat_q <= data_i;
      assign loaded[64*beat+:64] = beat_q;
    end
  endgenerate

  assign state_o = {
    loaded[32*`FAB_QLEARN_LANE_NEXT_LIFT+:9], loaded[32*`FAB_QLEARN_LANE_LIFT+:9],
    loaded[32*`FAB_QLEARN_LANE_AHEAD+:10], loaded[32*`FAB_QLEARN_LANE_SPEED+:8],
    loaded[32*`FAB_QLEARN_LANE_Y+:10], loaded[32*`FAB_QLEARN_LANE_REMEMBERED+:5],
    loaded[32*`FAB_QLEARN_LANE_NEWEST+:5],
    loaded[32*`FAB_QLEARN_LANE_HOLDING+:1], loaded[32*`FAB_QLEARN_LANE_HELD+:10],
     loaded[32*`FAB_QLEARN_LANE_STEPS_LEFT+:16],
    loaded[32*`FAB_QLEARN_LANE_RANDOM+:32]
  };

  assign settings_o = {
    loaded[32*`FAB_QLEARN_LANE_Y_OFFSET+:10], ~loaded[32*`FAB_QLEARN_LANE_LAST_Y+:5],
    loaded[32*`FAB_QLEARN_LANE_LAST_X+:4], loaded[32*`FAB_QLEARN_LANE_Y_SCALE+:17],
    loaded[32*`FAB_QLEARN_LANE_X_SCALE+:17], loaded[32*`FAB_QLEARN_LANE_ONE_EPISODE+:1],
    loaded[32*`FAB_QLEARN_LANE_EPSILON+:16], loaded[32*`FAB_QLEARN_LANE_GAIN_DEAD+:16],
    loaded[32*`FAB_QLEARN_LANE_GAIN_ALIVE+:20], loaded[32*`FAB_QLEARN_LANE_LOOK+:15],
    loaded[32*`FAB_QLEARN_LANE_KEEP+:15]
  };

  always_comb begin
    stored = 512'd0;
    {stored[32*`FAB_QLEARN_LANE_NEXT_LIFT+:9], stored[32*`FAB_QLEARN_LANE_LIFT+:9],
     stored[32*`FAB_QLEARN_LANE_AHEAD+:10], stored[32*`FAB_QLEARN_LANE_SPEED+:8],
     stored[32*`FAB_QLEARN_LANE_Y+:10], stored[32*`FAB_QLEARN_LANE_REMEMBERED+:5],
     stored[32*`FAB_QLEARN_LANE_NEWEST+:5],
     stored[32*`FAB_QLEARN_LANE_HOLDING+:1], stored[32*`FAB_QLEARN_LANE_HELD+:10],
      stored[32*`FAB_QLEARN_LANE_STEPS_LEFT+:16],
     stored[32*`FAB_QLEARN_LANE_RANDOM+:32]} = state_i;
    {stored[32*`FAB_QLEARN_LANE_UPDATES+:17], stored[32*`FAB_QLEARN_LANE_AGE+:16],
     stored[32*`FAB_QLEARN_LANE_DEATHS+:16]} = tally_i;
  end

  assign data_o = stored[{beat_i[2:0], 6'd0}+:64];
endmodule
