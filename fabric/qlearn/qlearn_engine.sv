// Four lanes that take turns in one pipeline. From a table's row to the next row that the bird
// needs is four clocks, so with four lanes it never waits: one step and one update a clock.
//
// A name's suffix is the stage that the value is in, and a lane's registers go round with it:
//   0  address the table; finish the last turn's update
//   1  the row comes out, and that update is written; is the bird dead?
//   2  choose the action and the best value
//   3  move the bird; multiply for the update
//
// Engines form a chain. A shift moves the idle lane in stage 3 to the next engine, which is how
// records are both loaded and stored.
`include "qlearn_registers.svh"
`include "qlearn_lane.svh"

module qlearn_engine (
  input  logic                    clk_i,
  input  logic                    rst_ni,       // held for four clocks
  input  logic [`QLEARN_RULES]    rules_i,
  input  logic                    replay_i,
  input  logic [4:0]              history_i,
  output logic                    busy_o,       // of the lane in stage 0

  input  logic                    shift_i,
  input  logic                    start_i,      // the lane in stage 3 sets off
  input  logic [`QLEARN_STATE]    state_i,
  output logic [`QLEARN_STATE]    state_o,
  input  logic [`QLEARN_SETTINGS] settings_i,
  output logic [`QLEARN_SETTINGS] settings_o,
  output logic [`QLEARN_TALLY]    tally_o,

  input  logic [1:0]              read_lane_i,   // the lane in stage 0, or the one being unloaded
  input  logic [1:0]              write_lane_i,  // the lane in stage 1, or the one being filled
  input  logic [8:0]              row_i,         // to fill, or while all lanes are idle to unload
  input  logic                    fill_i,
  input  logic [31:0]             values_i,
  output logic [31:0]             values_o       // three clocks after row_i
);
  // What a lane does with a turn. Look reads the held entry's value and finds the first row, and
  // First is a Play that follows no step. After a death it goes back through its history with
  // Fetch (read an entry's number), Pick (read its value) and Learn (read the row that it led to,
  // and update).
  localparam logic [2:0] Idle = 3'd0, Look = 3'd1, First = 3'd2, Play = 3'd3, Fetch = 3'd4,
                         Pick = 3'd5, Learn = 3'd6, Restart = 3'd7;
  localparam logic [8:0] HistoryRow = `FAB_QLEARN_HISTORY_ROW;
  localparam logic [8:0] ColumnRows = `FAB_QLEARN_COLUMN_ROWS;

  logic [2:0]              phase_s0, phase_s1, phase_s2, phase_s3;
  logic [`QLEARN_SETTINGS] settings_s0, settings_s1, settings_s2, settings_s3;
  logic [31:0]             random_s0, random_s1, random_s2, random_s3, random_next;
  logic [15:0]             left_s0, left_s1, left_s2, left_s3;
  logic [9:0]              held_s0, held_s1, held_s2, held_s3;
  logic [15:0]             value_s0, value_s1, value_s2, value_s3;
  logic                    holding_s0, holding_s1, holding_s2, holding_s3;
  logic [4:0]              newest_s0, newest_s1, newest_s2, newest_s3;
  logic [4:0]              remembered_s0, remembered_s1, remembered_s2, remembered_s3;
  logic [`QLEARN_TALLY]    tally_s0, tally_s1, tally_s2, tally_s3;

  // What one turn hands to the next: its row, and the entry that it updates or remembers.
  logic [8:0]  row_s0;
  logic        moving_s0, picked_s0;
  logic [9:0]  target_s0, target_s1;
  logic        update_s3, update_s0, update_s1, remember_s3, remember_s0, remember_s1;
  logic [15:0] result_s1;

  logic [`QLEARN_WORLD] world_s3;
  logic [3:0]           x_bin_s3;
  logic [4:0]           y_bin_s0;
  logic                 dead_s1, flaps_s2, step_s2, die_s2;

  qlearn_flappy u_flappy (
    .clk_i, .rules_i,
    .moving_s0_i  (moving_s0),
    .random_s0_i  (random_s0[31:16]),
    .y_offset_s0_i(settings_s0[`QLEARN_Y_OFFSET]),
    .dead_s1_o    (dead_s1),
    .flap_s2_i    (flaps_s2),
    .looking_s2_i (step_s2 || phase_s2 == Look),
    .new_gap_s2_i (die_s2 || phase_s2 == Restart),
    .restart_s2_i (phase_s2 == Restart),
    .x_scale_s2_i (settings_s2[`QLEARN_X_SCALE]),
    .y_scale_s3_i (settings_s3[`QLEARN_Y_SCALE]),
    .last_x_s3_i  (settings_s3[`QLEARN_LAST_X]),
    .last_y_s0_ni (settings_s0[`QLEARN_LAST_Y_N]),
    .x_bin_s3_o   (x_bin_s3),
    .y_bin_s0_o   (y_bin_s0),
    .shift_s3_i   (shift_i),
    .world_s3_i   (state_i[`QLEARN_BIRD]),
    .world_s3_o   (world_s3)
  );

  // Stage 0.
  logic moving_s1, picked_s1, explore_s1;

  assign busy_o = phase_s0 != Idle;

  always_ff @(posedge clk_i) begin
    explore_s1 <= {1'b0, random_s0[15:1]} < settings_s0[`QLEARN_EPSILON];
    {phase_s1, moving_s1, picked_s1}    <= {phase_s0, moving_s0, picked_s0};
    {update_s1, remember_s1, target_s1} <= {update_s0, remember_s0, target_s0};
    {held_s1, value_s1, holding_s1}     <= {held_s0, value_s0, holding_s0};
    {newest_s1, remembered_s1, left_s1} <= {newest_s0, remembered_s0, left_s0};
    settings_s1 <= settings_s0;
    random_s1   <= random_s0;
    tally_s1    <= tally_s0;
  end

  // Stage 1.
  logic [1:0]  updated;
  logic [8:0]  row_s1, row_s2;
  logic [31:0] stored;
  logic [15:0] glide_inverted_s2, flap_s2;
  logic        flap_positive_s2, glide_negative_s2;  // signs turned over, to compare as unsigned
  logic        dying, may_flap_s2, must_flap_s2, picked_s2;
  logic        fetch_s2, may_remember_s2, may_grow_s2;  // decoded early, since adders follow

  assign updated = {update_s1 && target_s1[0], update_s1 && !target_s1[0]};
  assign dying   = phase_s1 == Play && dead_s1;

  qlearn_table u_table (
    .clk_i, .read_lane_i, .write_lane_i,
    .read_row_i    (row_s0 + {4'd0, y_bin_s0}),
    .row_o         (row_s1),
    .stored_o      (stored),
    .write_i       (updated | {2{remember_s1 || fill_i}}),
    .write_row_i   (fill_i ? row_i : remember_s1 ? {HistoryRow[8:5], newest_s1} : target_s1[9:1]),
    .write_values_i(fill_i ? values_i : {2{remember_s1 ? {6'd0, target_s1} : result_s1}}),
    .update_i      (updated),
    .update_row_i  (target_s1[9:1]),
    .update_value_i(result_s1)
  );

  always_ff @(posedge clk_i) begin
    glide_inverted_s2 <= ~stored[15:0];
    flap_s2           <= stored[31:16];
    flap_positive_s2  <= !stored[31];
    glide_negative_s2 <= stored[15];
    die_s2            <= dying;
    step_s2           <= moving_s1 && !dying;
    may_flap_s2       <= moving_s1 && (!explore_s1 || random_s1[0]);
    must_flap_s2      <= moving_s1 && explore_s1 && random_s1[0];
    picked_s2         <= picked_s1;
    fetch_s2          <= phase_s1 == Fetch;
    may_remember_s2   <= holding_s1 && replay_i;
    may_grow_s2       <= holding_s1 && replay_i && remembered_s1 != history_i;
    // The same entry twice running: its value was read before the last update was known.
    value_s2          <= update_s1 && target_s1 == held_s1 ? result_s1 : value_s1;
    {phase_s2, row_s2, held_s2, holding_s2} <= {phase_s1, row_s1, held_s1, holding_s1};
    {newest_s2, remembered_s2, left_s2}     <= {newest_s1, remembered_s1, left_s1};
    settings_s2 <= settings_s1;
    random_s2   <= random_s1;
    tally_s2    <= tally_s1;
  end

  assign values_o = {flap_s2, ~glide_inverted_s2};

  // Stage 2. One carry chain finds whether flap > glide, and its top bit lets exploring overrule
  // that. Only those two answers are wanted of the sum.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [18:0] margin;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [15:0] best_s3;
  logic [19:0] gain_s3;
  logic [9:0]  entry_s3;
  logic        flap_better, action, update, remember, step_s3, die_s3;

  assign margin      = {1'b0, may_flap_s2, 1'b1, flap_positive_s2, flap_s2[14:0]} +
                       {1'b0, must_flap_s2, 1'b0, glide_negative_s2, glide_inverted_s2[14:0]};
  assign flap_better = !margin[16];
  assign flaps_s2    = margin[18];
  assign action      = flaps_s2 || picked_s2;
  assign remember    = step_s2 && may_remember_s2;
  assign update      = (step_s2 && holding_s2 && !replay_i) || die_s2 || phase_s2 == Learn;

  qlearn_update u_update (
    .clk_i,
    .keep_i (settings_s2[`QLEARN_KEEP]),
    .value_i(value_s2),
    .look_i (settings_s3[`QLEARN_LOOK]),
    .best_i (best_s3),
    .gain_i (gain_s3),
    .value_o(result_s1)
  );

  qlearn_random u_random (
    .clk_i,
    .advance_i(step_s2 || die_s2 || phase_s2 == Restart),
    .state_i  (random_s2),
    .halfway_o(random_s3),
    .state_o  (random_next)
  );

  always_ff @(posedge clk_i) begin
    best_s3 <= die_s2 ? 16'd0 : flap_better ? flap_s2 : ~glide_inverted_s2;
    gain_s3 <= die_s2 ? {settings_s2[`QLEARN_GAIN_DEAD], 4'h8} : settings_s2[`QLEARN_GAIN_ALIVE];
    value_s3   <= action ? flap_s2 : ~glide_inverted_s2;
    entry_s3   <= {row_s2, action};
    held_s3    <= phase_s2 == Restart ? 10'd0 : held_s2;
    holding_s3 <= phase_s2 != Restart && (holding_s2 || step_s2);

    newest_s3     <= newest_s2 + {{4{fetch_s2}}, fetch_s2 || remember};
    remembered_s3 <= remembered_s2 + {{4{fetch_s2}}, fetch_s2 || (step_s2 && may_grow_s2)};
    left_s3       <= left_s2 + {16{step_s2}};
    {update_s3, remember_s3}    <= {update, remember};
    {phase_s3, step_s3, die_s3} <= {phase_s2, step_s2, die_s2};
    settings_s3 <= settings_s2;
    tally_s3    <= tally_s2;
  end

  // Stage 3.
  logic [2:0] phase;
  logic [8:0] column_row;

  assign state_o = {world_s3, remembered_s3, newest_s3, holding_s3, held_s3, left_s3, random_s3};
  assign settings_o = settings_s3;
  assign tally_o = tally_s3;

  // A table, since a multiplier would be slower and larger.
  always_comb begin
    column_row = 9'd0;
    for (int i = 1; i < 14; i++) begin
      if (x_bin_s3 == i[3:0]) column_row = i[8:0] * ColumnRows;
    end
  end

  always_comb begin
    case (phase_s3)
      Look:    phase = First;
      Fetch:   phase = Pick;
      Pick:    phase = Learn;
      Restart: phase = settings_s3[`QLEARN_ONE_EPISODE] ? Idle : Look;
      default: phase = step_s3 ? Play : Idle;
    endcase
    if (die_s3 || phase_s3 == Learn) phase = remembered_s3 != 5'd0 ? Fetch : Restart;
  end

  always_ff @(posedge clk_i) begin
    phase_s0  <= !rst_ni ? Idle : start_i ? Look : phase;
    moving_s0 <= rst_ni && (step_s3 || phase_s3 == Look) && left_s3 != 16'd0;
    picked_s0 <= start_i ? held_s3[0] : phase_s3 == Fetch && value_s3[0];
    row_s0    <= step_s3 || phase_s3 == Look ? column_row :
                 start_i || phase_s3 == Pick ? held_s3[9:1] :
                 phase_s3 == Idle ? row_i :
                 phase_s3 == Fetch ? value_s3[9:1] : {HistoryRow[8:5], newest_s3};
    {update_s0, remember_s0, target_s0} <= {update_s3, remember_s3, held_s3};
    value_s0 <= value_s3;

    settings_s0 <= shift_i ? settings_i : settings_s3;
    random_s0   <= shift_i ? state_i[`QLEARN_RANDOM] : random_next;
    left_s0     <= shift_i ? state_i[`QLEARN_STEPS_LEFT] : left_s3;
    held_s0     <= shift_i ? state_i[`QLEARN_HELD] :
                   step_s3 || phase_s3 == Pick ? entry_s3 : held_s3;
    holding_s0  <= shift_i ? state_i[`QLEARN_HOLDING] : holding_s3;
    newest_s0   <= shift_i ? state_i[`QLEARN_NEWEST] : newest_s3;
    remembered_s0 <= shift_i ? state_i[`QLEARN_REMEMBERED] : remembered_s3;

    tally_s0[`QLEARN_DEATHS]  <= start_i ? 16'd0 : tally_s3[`QLEARN_DEATHS] + {15'd0, die_s3};
    tally_s0[`QLEARN_AGE]     <= start_i || die_s3 ? 16'd0 :
                                 tally_s3[`QLEARN_AGE] + {15'd0, step_s3};
    tally_s0[`QLEARN_UPDATES] <= start_i ? 17'd0 : tally_s3[`QLEARN_UPDATES] + {16'd0, update_s3};
  end
endmodule
