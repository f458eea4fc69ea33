// The Q-learning update, value + alpha (reward + gamma best - value), for every kind of world.
// It is arranged as keep x value + look x best + gain, so that the two products need not wait for
// each other. It takes a new update on every clock.
module qlearn_update (
  input  logic        clk_i,
  input  logic [14:0] keep_i,   // these two on the first clock
  input  logic [15:0] value_i,
  input  logic [14:0] look_i,   // these three on the second
  input  logic [15:0] best_i,
  input  logic [19:0] gain_i,
  output logic [15:0] value_o   // on the fourth
);
  // The products' lowest bits are dropped, and their highest only repeats the sign.
  /* verilator lint_off UNUSEDSIGNAL */
  logic signed [31:0] kept_q, looked_q;
  logic [20:0] sum;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [20:0] partial_q;

  // keep + look is at most 1, so the products together fit 20 bits, and the sum fits 21.
  assign sum = partial_q + looked_q[30:10];

  always_ff @(posedge clk_i) begin
    kept_q    <= $signed({1'b0, keep_i}) * $signed(value_i);
    looked_q  <= $signed({1'b0, look_i}) * $signed(best_i);
    partial_q <= kept_q[30:10] + {gain_i[19], gain_i};
    value_o   <= sum[20] == sum[19] ? sum[19:4] : {sum[20], {15{sum[19]}}};
  end
endmodule
