// The one lane of a finite world. The world and its table are too large for the chip and stay in
// memory, a word for each action. A step reads its state's words to choose one, reads the next
// state's to find the best value, and writes the update back.
`include "qlearn_registers.svh"
`include "qlearn_lane.svh"

module qlearn_walker (
  input  logic                 clk_i,
  input  logic                 rst_ni,
  input  logic [3:0]           actions_i,
  input  logic [8:0]           start_state_i,

  input  logic                 start_i,
  output logic                 busy_o,
  input  logic [14:0]          keep_i,          // these four hold still while it is busy
  input  logic [14:0]          look_i,
  input  logic [15:0]          epsilon_i,
  input  logic                 one_episode_i,
  input  logic [31:0]          random_i,        // these three are taken at the start
  input  logic [15:0]          left_i,
  input  logic [8:0]           state_i,
  output logic [31:0]          random_o,
  output logic [15:0]          left_o,
  output logic [8:0]           state_o,
  output logic [`QLEARN_TALLY] tally_o,

  output logic                 read_o,          // a burst of actions_i words
  output logic                 write_o,         // the value of one word
  output logic                 updating_o,      // from some clocks before a write to its end
  output logic [11:0]          word_o,
  output logic [15:0]          value_o,
  input  logic                 wait_i,
  input  logic                 valid_i,
  input  logic [15:0]          value_i,         // the fields of the word that was read
  input  logic [8:0]           next_i,
  input  logic                 ends_i,
  input  logic [19:0]          gain_i
);
  localparam logic [2:0] Idle = 3'd0, Begin = 3'd1, Ask = 3'd2, Scan = 3'd3, Decide = 3'd4,
                         Update = 3'd5, Write = 3'd6, Move = 3'd7;

  logic [2:0]  phase_q, action_q;
  logic [3:0]  beat_q;
  logic        onward_q;  // the words are the next state's
  logic [15:0] best_q, value_q;
  logic [8:0]  next_q;
  logic [19:0] gain_q;
  logic        ends_q, explore_q;
  logic [31:0] random_next;

  // Only the whole part of the product is wanted.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [19:0] drawn_q;
  logic [31:0] random_halfway;
  /* verilator lint_on UNUSEDSIGNAL */

  assign busy_o  = phase_q != Idle;
  assign read_o  = phase_q == Ask;
  assign write_o = phase_q == Write;
  assign updating_o = phase_q == Update || write_o;
  assign word_o  = read_o ? {onward_q ? next_q : state_o, 3'd0} : {state_o, action_q};

  qlearn_update u_update (
    .clk_i, .keep_i, .look_i, .value_o, .value_i(value_q), .best_i(best_q), .gain_i(gain_q)
  );

  qlearn_random u_random (
    .clk_i, .advance_i(1'b1), .state_i(random_o), .halfway_o(random_halfway), .state_o(random_next)
  );

  // The drawn action is taken when exploring, and also when no other is better.
  // The comparison is slow, so all else is kept apart from it and meets it in one LUT.
  logic better, choosing, drawn;
  (* keep *) logic scanning, set_best, take, take_if_better;

  assign better         = $signed(value_i) > $signed(best_q);
  assign scanning       = phase_q == Scan && valid_i;
  assign set_best       = phase_q == Ask || (phase_q == Decide && ends_q);
  assign choosing       = scanning && !onward_q;
  assign drawn          = beat_q[2:0] == drawn_q[18:16];
  assign take           = choosing && drawn && (explore_q || value_i == best_q);
  assign take_if_better = choosing && !explore_q;

  always_ff @(posedge clk_i) begin
    drawn_q   <= random_o[31:16] * actions_i;
    explore_q <= {1'b0, random_o[15:1]} < epsilon_i;

    // A scan starts from the lowest value, and an episode's end is worth 0.
    if (set_best || (scanning && better)) best_q <= set_best ? {read_o, 15'd0} : value_i;
    if (scanning) beat_q <= beat_q + 4'd1;
    if (take || (take_if_better && better)) begin
      action_q <= beat_q[2:0];
      {value_q, next_q, ends_q, gain_q} <= {value_i, next_i, ends_i, gain_i};
    end

    case (phase_q)
      Idle: if (start_i) begin
        {random_o, left_o, state_o} <= {random_i, left_i, state_i};
        tally_o <= 49'd0;
        phase_q <= Begin;
      end
      Begin: begin
        onward_q <= 1'b0;
        phase_q  <= left_o == 16'd0 ? Idle : Ask;
      end
      Ask: begin
        beat_q <= 4'd0;
        if (!wait_i) phase_q <= Scan;
      end
      Scan: if (beat_q == actions_i) phase_q <= Decide;
      Decide: begin
        onward_q <= 1'b1;
        beat_q   <= 4'd0;
        phase_q  <= onward_q || ends_q ? Update : Ask;
      end
      Update: begin
        beat_q <= beat_q + 4'd1;
        if (beat_q[1]) phase_q <= Write;
      end
      Write: if (!wait_i) phase_q <= Move;
      default: begin
        random_o <= random_next;
        left_o   <= left_o - 16'd1;
        state_o  <= ends_q ? start_state_i : next_q;
        tally_o[`QLEARN_DEATHS]  <= tally_o[`QLEARN_DEATHS] + {15'd0, ends_q};
        tally_o[`QLEARN_AGE]     <= ends_q ? 16'd0 : tally_o[`QLEARN_AGE] + 16'd1;
        tally_o[`QLEARN_UPDATES] <= tally_o[`QLEARN_UPDATES] + 17'd1;
        phase_q  <= ends_q && one_episode_i ? Idle : Begin;
      end
    endcase
    if (!rst_ni) phase_q <= Idle;
  end
endmodule
