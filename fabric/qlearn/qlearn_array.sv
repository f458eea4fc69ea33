// The engines side by side: their chain of lanes, and the way in and out of their tables.
// Neighbouring engines form a pair, whose two rows travel as one word of memory.
`include "qlearn_lane.svh"

module qlearn_array #(
  parameter int unsigned EngineBits = 3  // there are 2^n engines
) (
  input  logic                    clk_i,
  input  logic                    rst_ni,
  input  logic [`QLEARN_RULES]    rules_i,
  input  logic                    replay_i,
  input  logic [4:0]              history_i,
  output logic [1:0]              turn_o,        // the lane that the engines have in stage 0
  output logic                    busy_o,        // for a clock of every four while a lane runs

  input  logic                    shift_i,
  input  logic                    start_i,
  input  logic [`QLEARN_STATE]    state_i,
  input  logic [`QLEARN_SETTINGS] settings_i,
  output logic [`QLEARN_STATE]    state_o,
  input  logic [EngineBits-1:0]   engine_i,      // whose tally is wanted: tallies do not shift
  output logic [`QLEARN_TALLY]    tally_o,

  input  logic                    moving_rows_i,
  input  logic [EngineBits:0]     pair_i,
  input  logic [8:0]              row_i,
  input  logic                    fill_i,
  input  logic [63:0]             values_i,
  output logic [63:0]             values_o       // four clocks after row_i
);
  localparam int unsigned Engines = 1 << EngineBits;

  logic [`QLEARN_STATE]    states[Engines+1];
  logic [`QLEARN_SETTINGS] settings[Engines+1];
  logic [`QLEARN_TALLY]    tallies[Engines];
  logic [63:0]             values[Engines/2];
  logic [Engines-1:0]      busy;
  logic [1:0]              read_lane_q, write_lane;
  logic [3:0]              flush_q;

  assign states[Engines]   = state_i;
  assign settings[Engines] = settings_i;
  assign state_o           = states[0];
  assign tally_o           = tallies[engine_i];
  assign write_lane        = moving_rows_i ? pair_i[EngineBits-1+:2] : turn_o - 2'd1;

  always_ff @(posedge clk_i) begin
    // A reset must last until every lane has come round.
    flush_q     <= {flush_q[2:0], !rst_ni};
    turn_o      <= rst_ni ? turn_o + 2'd1 : 2'd0;
    read_lane_q <= moving_rows_i ? pair_i[EngineBits-1+:2] : turn_o + 2'd1;
    busy_o      <= |busy;
    values_o    <= values[pair_i[EngineBits-2:0]];
  end

  genvar pair, half;
  generate
    for (pair = 0; pair < Engines / 2; pair++) begin : gen_pair
      for (half = 0; half < 2; half++) begin : gen_engine
        qlearn_engine u_engine (
          .clk_i, .rules_i, .replay_i, .history_i, .shift_i, .start_i, .row_i,
          .rst_ni      (flush_q == 4'd0),
          .busy_o      (busy[2*pair+half]),
          .state_i     (states[2*pair+half+1]),
          .state_o     (states[2*pair+half]),
          .settings_i  (settings[2*pair+half+1]),
          .settings_o  (settings[2*pair+half]),
          .tally_o     (tallies[2*pair+half]),
          .read_lane_i (read_lane_q),
          .write_lane_i(write_lane),
          .fill_i      (fill_i && pair_i[EngineBits-2:0] == pair),
          .values_i    (values_i[32*half+:32]),
          .values_o    (values[pair][32*half+:32])
        );
      end
    end
  endgenerate
endmodule
