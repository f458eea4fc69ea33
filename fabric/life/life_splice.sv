// Chooses the low bits of one word and the high bits of another. The place where they meet is
// decoded a clock ahead, by bytes and within a byte, which leaves one LUT a bit.
module life_splice (
  input  logic        clk_i,
  input  logic [6:0]  low_bits_i,  // 0 to 64, for the words of the next clock
  input  logic [63:0] low_i,
  input  logic [63:0] high_i,
  output logic [63:0] word_o
);
  logic [8:0]  bytes_begun_q;  // bit n: at least n bytes are wholly low
  logic [7:0]  bits_q;
  logic [63:0] from_low;

  always_ff @(posedge clk_i) begin
    bytes_begun_q <= ~(9'h1FE << low_bits_i[6:3]);
    bits_q        <= ~(8'hFF << low_bits_i[2:0]);
  end

  genvar n;
  generate
    for (n = 0; n < 8; n++) begin : gen_byte
      assign from_low[8*n+:8] = {8{bytes_begun_q[n+1]}} | ({8{bytes_begun_q[n]}} & bits_q);
    end
  endgenerate

  assign word_o = (low_i & from_low) | (high_i & ~from_low);
endmodule
