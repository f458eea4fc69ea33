// Reads a frame from memory, up to 1,024 pixels (40 us) ahead of the beam, and hands it over two
// pixels at a time. A pair that comes too late is dropped when it does come, so that the rest of
// the picture stays in place.
module frame_reader (
  input  logic        clk_i,
  input  logic        rst_ni,     // held between frames
  input  logic [27:8] buffer_i,   // taken during the reset

  input  logic        take_i,
  output logic        valid_o,
  output logic [47:0] pair_o,     // the left pixel is the low half

  output logic        read_o,     // a burst of 32 words, which is 256 bytes
  output logic [27:8] address_o,
  input  logic        waitrequest_i,
  input  logic [63:0] readdata_i,
  input  logic        readdatavalid_i
);
  localparam logic [12:0] BurstsInFrame = 13'd4800;

  logic [12:0] bursts_left_q;
  logic [4:0]  bursts_held_q;  // asked for, and not yet used up: the queue has room for 16
  logic [4:0]  words_used_q;   // of the oldest burst
  logic [17:0] overdue_q;      // pairs that the beam has passed
  logic        behind_q;       // overdue_q != 0
  logic        queued, popped, asked, used_up;
  logic [9:0]  unused_count;
  logic        unused_padding;

  assign valid_o        = queued && !behind_q;
  assign popped         = queued && (take_i || behind_q);
  assign asked          = read_o && !waitrequest_i;
  assign used_up        = popped && words_used_q == 5'd31;
  assign unused_padding = ^{readdata_i[63:56], readdata_i[31:24]};

  fifo #(.Width(48), .DepthBits(9)) u_pixels (
    .clk_i,
    .rst_ni,
    .push_i (readdatavalid_i),
    .data_i ({readdata_i[55:32], readdata_i[23:0]}),
    .valid_o(queued),
    .data_o (pair_o),
    .pop_i  (popped),
    .count_o(unused_count)
  );

  always_ff @(posedge clk_i) begin
    read_o <= !asked && bursts_left_q != 13'd0 && !bursts_held_q[4];
    if (asked) begin
      address_o     <= address_o + 20'd1;
      bursts_left_q <= bursts_left_q - 13'd1;
    end
    if (popped) words_used_q <= words_used_q + 5'd1;
    if (asked && !used_up) bursts_held_q <= bursts_held_q + 5'd1;
    if (used_up && !asked) bursts_held_q <= bursts_held_q - 5'd1;

    if (take_i && !popped) begin
      overdue_q <= overdue_q + 18'd1;
      behind_q  <= 1'b1;
    end else if (popped && !take_i) begin
      overdue_q <= overdue_q - 18'd1;
      behind_q  <= overdue_q != 18'd1;
    end

    if (!rst_ni) begin
      read_o        <= 1'b0;
      address_o     <= buffer_i;
      bursts_left_q <= BurstsInFrame;
      bursts_held_q <= 5'd0;
      words_used_q  <= 5'd0;
      overdue_q     <= 18'd0;
      behind_q      <= 1'b0;
    end
  end
endmodule
