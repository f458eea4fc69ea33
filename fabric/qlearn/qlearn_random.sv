// One move of Marsaglia's 32-bit xorshift generator, or none, spread over two clocks so that each
// bit of each half is a single LUT.
module qlearn_random (
  input  logic        clk_i,
  input  logic        advance_i,
  input  logic [31:0] state_i,
  output logic [31:0] halfway_o,  // a clock later: the state itself, if it did not advance
  output logic [31:0] state_o     // on that same clock
);
  logic [31:0] first;
  logic        advance_q;

  assign first   = state_i ^ (state_i << 13);
  assign state_o = advance_q ? halfway_o ^ (halfway_o << 5) : halfway_o;

  always_ff @(posedge clk_i) begin
    advance_q <= advance_i;
    halfway_o <= advance_i ? first ^ (first >> 17) : state_i;
  end
endmodule
