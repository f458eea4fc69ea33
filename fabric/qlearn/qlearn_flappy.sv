// Flappy for the four lanes of an engine, and the table row that each bird's view falls in.
// A name's suffix is the stage of the engine that the value is in. The action comes late, in stage
// 2, so all that does not depend on it, such as the pipes, is worked out first. A death shows
// in the turn after the step, and what that turn does to the bird is wiped out by the restart.
`include "qlearn_registers.svh"
`include "qlearn_lane.svh"

module qlearn_flappy (
  input  logic                 clk_i,
  input  logic [`QLEARN_RULES] rules_i,

  input  logic                 moving_s0_i,    // this turn is a step, unless the bird is dead
  input  logic [15:0]          random_s0_i,
  input  logic [9:0]           y_offset_s0_i,
  output logic                 dead_s1_o,
  input  logic                 flap_s2_i,
  input  logic                 looking_s2_i,   // else the height bin is 0
  input  logic                 new_gap_s2_i,   // the gaps move up even if no pipe is passed
  input  logic                 restart_s2_i,
  input  logic [16:0]          x_scale_s2_i,
  input  logic [16:0]          y_scale_s3_i,
  input  logic [3:0]           last_x_s3_i,
  input  logic [4:0]           last_y_s0_ni,  // inverted
  output logic [3:0]           x_bin_s3_o,
  output logic [4:0]           y_bin_s0_o,

  input  logic                 shift_s3_i,     // take the neighbour's world in place of this one
  input  logic [`QLEARN_WORLD] world_s3_i,
  output logic [`QLEARN_WORLD] world_s3_o
);
  logic [9:0] y_s0, y_s1, y_s2, y_s3;
  logic [7:0] speed_s0, speed_s1, speed_s2, speed_s3;
  logic [9:0] ahead_s0, ahead_s1, ahead_s2, ahead_s3;
  logic [8:0] lift_s0, lift_s1, lift_s2, lift_s3;
  logic [8:0] next_lift_s0, next_lift_s1, next_lift_s2, next_lift_s3;

  // Of these differences only the sign is wanted, and of these products only the whole part.
  /* verilator lint_off UNUSEDSIGNAL */
  function automatic logic below(input logic [9:0] value, input logic [9:0] limit);
    logic [10:0] difference;
    difference = {value[9], value} - {limit[9], limit};
    below = difference[10];
  endfunction

  logic [24:0]        drawn_s1;
  logic signed [27:0] x_product_s3;
  logic [10:0]        y_excess;
  logic signed [28:0] y_product_s0;
  /* verilator lint_on UNUSEDSIGNAL */

  // Stage 0: where the last step left the bird; gravity; the pipes move.
  logic [7:0]  flap_speed;
  logic [4:0]  gravity, drift;
  logic [9:0]  in_gap_s1;
  logic [10:0] height_s1;
  logic        outside_s1, near_s1, moving_s1;

  assign flap_speed = rules_i[`QLEARN_FLAP];
  assign gravity = !moving_s0_i ? 5'd0 :
                   speed_s0[7] ? rules_i[`QLEARN_RISE_GRAVITY] : rules_i[`QLEARN_FALL_GRAVITY];
  assign drift = moving_s0_i ? rules_i[`QLEARN_DRIFT] : 5'd0;

  always_ff @(posedge clk_i) begin
    in_gap_s1  <= y_s0 + {1'b0, lift_s0};
    outside_s1 <= below(y_s0, rules_i[`QLEARN_SKY]) || !below(y_s0, rules_i[`QLEARN_GROUND]);
    near_s1    <= below(ahead_s0, rules_i[`QLEARN_NEAR]);
    height_s1  <= {y_s0[9], y_s0} + {y_offset_s0_i[9], y_offset_s0_i};
    speed_s1   <= speed_s0 + {3'd0, gravity};
    ahead_s1   <= ahead_s0 + {{5{drift[4]}}, drift};
    drawn_s1   <= random_s0_i * rules_i[`QLEARN_GAPS];
    {moving_s1, y_s1, lift_s1, next_lift_s1} <= {moving_s0_i, y_s0, lift_s0, next_lift_s0};
  end

  // Stage 1: the pipe that the learner will look at.
  logic [7:0]  top_speed, glide_speed;
  logic [5:0]  glide_s2;
  logic [10:0] height_s2;
  logic [9:0]  distance_s2;
  logic [8:0]  drawn_s2;
  logic        turned, passed_s2, moving_s2;

  assign dead_s1_o = outside_s1 || (near_s1 && in_gap_s1 >= {1'b0, rules_i[`QLEARN_ROOM]});
  assign turned = ahead_s1[9];
  assign top_speed = {1'b0, rules_i[`QLEARN_TOP_SPEED]};
  assign glide_speed = speed_s1[7] || speed_s1[6:0] < top_speed[6:0] ? speed_s1 : top_speed;

  always_ff @(posedge clk_i) begin
    speed_s2    <= glide_speed;
    glide_s2    <= moving_s1 ? glide_speed[7:2] : 6'd0;
    height_s2   <= height_s1 + {2'd0, turned ? next_lift_s1 : lift_s1};
    distance_s2 <= ahead_s1 + {1'b0, turned ? rules_i[`QLEARN_SPACING] : 9'd0};
    passed_s2   <= below(ahead_s1, rules_i[`QLEARN_PASSED]);
    drawn_s2    <= drawn_s1[24:16];
    {moving_s2, y_s2, ahead_s2}  <= {moving_s1, y_s1, ahead_s1};
    {lift_s2, next_lift_s2} <= {lift_s1, next_lift_s1};
  end

  // Stage 2: the action takes effect.
  logic [10:0] height_s3;
  logic [9:0]  distance_s3;
  logic [8:0]  drawn_s3;
  logic [5:0]  fall, fall_s3;
  logic        flap_s3, passed_s3, new_gap_s3, restart_s3;

  assign fall = flap_s2_i ? flap_speed[7:2] : glide_s2;

  always_ff @(posedge clk_i) begin
    height_s3    <= !looking_s2_i ? 11'd0 : height_s2 + {{5{fall[5]}}, fall};
    x_product_s3 <= $signed(distance_s2) * $signed({1'b0, x_scale_s2_i});
    speed_s3     <= restart_s2_i ? 8'd0 : speed_s2;
    distance_s3  <= distance_s2;
    ahead_s3     <= ahead_s2;
    new_gap_s3   <= new_gap_s2_i || (passed_s2 && moving_s2);
    {fall_s3, flap_s3, passed_s3, restart_s3} <= {fall, flap_s2_i, passed_s2, restart_s2_i};
    {y_s3, lift_s3, next_lift_s3, drawn_s3} <= {y_s2, lift_s2, next_lift_s2, drawn_s2};
  end

  // Stage 3: the bird moves.
  logic [3:0] x_bin, lower;
  (* keep *) logic [1:0] ahead_source;

  // x_bin > last_x, in gates: an adder would be too slow for the logic that follows.
  assign x_bin = x_product_s3[19:16];
  assign lower = ~x_bin & last_x_s3_i;
  assign x_bin_s3_o = x_product_s3[24:20] != 5'd0 ||
                      (x_bin & ~last_x_s3_i & ~(lower >> 1 | lower >> 2 | lower >> 3)) != 4'd0 ?
                      last_x_s3_i : x_bin;
  assign ahead_source = {shift_s3_i || restart_s3, shift_s3_i || (passed_s3 && !restart_s3)};
  assign world_s3_o = {next_lift_s3, lift_s3, ahead_s3, speed_s3, y_s3};

  always_ff @(posedge clk_i) begin
    y_product_s0 <= $signed(height_s3) * $signed({1'b0, y_scale_s3_i});
    y_s0     <= restart_s3 ? rules_i[`QLEARN_START_Y] : y_s3 + {{4{fall_s3[5]}}, fall_s3};
    speed_s0 <= flap_s3 ? flap_speed : speed_s3;
    ahead_s0 <= ahead_source[1] ?
        (ahead_source[0] ? world_s3_i[`QLEARN_AHEAD] : {1'b0, rules_i[`QLEARN_START_AHEAD]}) :
        (ahead_source[0] ? distance_s3 : ahead_s3);
    {next_lift_s0, lift_s0} <= new_gap_s3 ? {drawn_s3, next_lift_s3} : {next_lift_s3, lift_s3};
    if (shift_s3_i) begin
      y_s0         <= world_s3_i[`QLEARN_Y];
      speed_s0     <= world_s3_i[`QLEARN_SPEED];
      lift_s0      <= world_s3_i[`QLEARN_LIFT];
      next_lift_s0 <= world_s3_i[`QLEARN_NEXT_LIFT];
    end
  end

  assign y_excess   = {1'b0, y_product_s0[25:16]} + {6'h1F, last_y_s0_ni};
  assign y_bin_s0_o = y_product_s0[26] ? 5'd0 : y_excess[10] ? ~last_y_s0_ni : y_product_s0[20:16];
endmodule
