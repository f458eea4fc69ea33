// Sends 16-bit stereo frames as I2S, the clocks included: 64 bit times a frame, from a clock of 256
// times the sample rate. All but bclk_o change as it falls, and a word's top bit comes one bit time
// after lrclk_o changes.
module i2s_sender (
  input  logic        clk_i,
  input  logic        rst_ni,
  output logic        next_o,   // frame_i is taken two clocks later
  input  logic [31:0] frame_i,  // left in the low half
  output logic        bclk_o,
  output logic        lrclk_o,  // low for the left word
  output logic        data_o
);
  logic [7:0]  time_q;
  logic [63:0] bits_q;

  assign next_o = time_q == 8'd253;

  always_ff @(posedge clk_i) begin
    time_q <= time_q + 8'd1;
    if (time_q == 8'd255) begin
      bits_q <= {1'b0, frame_i[15:0], 16'd0, frame_i[31:16], 15'd0};
    end else if (time_q[1:0] == 2'd3) begin
      bits_q <= bits_q << 1;
    end
    bclk_o  <= time_q[1];
    lrclk_o <= time_q[7];
    data_o  <= bits_q[63];
    if (!rst_ni) begin
      time_q <= 8'd0;
      bits_q <= 64'd0;
    end
  end
endmodule
