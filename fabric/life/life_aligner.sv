// Makes lines of the words that life_reader asked for, and says where in the input ring each word
// goes. A row ends anywhere in its last word, so a wrapped halo has to be shifted up against it.
// The ring holds a band as groups: the first word of each line, then the second of each, and so on.
module life_aligner #(
  parameter int unsigned HaloWords = 1
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [5:0]  tail_bits_i,  // the width modulo 64
  input  logic [2:0]  band_lines_i,
  input  logic [8:0]  body_words_i,
  input  logic        wraps_left_i,
  input  logic        wraps_right_i,

  input  logic        valid_i,
  input  logic [63:0] word_i,

  output logic        write_o,
  output logic [8:0]  address_o,
  output logic [63:0] word_o,
  output logic [9:0]  words_ready_o  // in whole bands, so far
);
  localparam logic [1:0] LeftRun = 2'd0, Body = 2'd1, RightRun = 2'd2;

  logic        valid_q;
  logic [63:0] word_q;
  logic [1:0]  run_q, next_run;
  logic [8:0]  run_left_q;  // words after this one
  logic [8:0]  body_last_q;
  logic        run_ends_q, run_begins_q, line_ends;
  logic [5:0]  turn_q;

  assign line_ends = run_ends_q && (run_q == RightRun || (run_q == Body && !wraps_right_i));
  assign next_run  = !rst_ni || line_ends ? (wraps_left_i ? LeftRun : Body) : run_q + 2'd1;

  always_ff @(posedge clk_i) begin
    valid_q     <= valid_i && rst_ni;
    word_q      <= word_i;
    body_last_q <= body_words_i - 9'd1;
    if (!rst_ni || (valid_q && run_ends_q)) begin
      run_q        <= next_run;
      run_left_q   <= next_run == Body ? body_last_q : HaloWords[8:0];
      run_ends_q   <= next_run == Body && body_words_i == 9'd1;
      run_begins_q <= 1'b1;
      turn_q       <= next_run == Body ? 6'd0 : next_run == RightRun ? tail_bits_i : -tail_bits_i;
    end else if (valid_q) begin
      run_left_q   <= run_left_q - 9'd1;
      run_ends_q   <= run_left_q == 9'd1;
      run_begins_q <= 1'b0;
    end
  end

  // Each word is rotated into place. The bits that come round belong to the next word of the line.
  // So the left run's first word yields none, and the body's last waits for the right run.
  logic [63:0] by_ones, by_fours, by_sixteens, turned_q, earlier_q;
  logic        turned_valid_q, yields_q, ends_line_q;

  assign by_ones     = turn_q[1] ? (turn_q[0] ? {word_q[60:0], word_q[63:61]}
                                              : {word_q[61:0], word_q[63:62]})
                                 : (turn_q[0] ? {word_q[62:0], word_q[63]} : word_q);
  assign by_fours    = turn_q[3] ? (turn_q[2] ? {by_ones[51:0], by_ones[63:52]}
                                              : {by_ones[55:0], by_ones[63:56]})
                                 : (turn_q[2] ? {by_ones[59:0], by_ones[63:60]} : by_ones);
  assign by_sixteens = turn_q[5] ? (turn_q[4] ? {by_fours[15:0], by_fours[63:16]}
                                              : {by_fours[31:0], by_fours[63:32]})
                                 : (turn_q[4] ? {by_fours[47:0], by_fours[63:48]} : by_fours);

  always_ff @(posedge clk_i) begin
    turned_valid_q <= valid_q && rst_ni;
    if (valid_q) begin
      turned_q       <= by_sixteens;
      earlier_q      <= turned_q;
      yields_q       <= !(run_q == LeftRun && run_begins_q) &&
                        !(run_q == Body && run_ends_q && wraps_right_i);
      ends_line_q    <= line_ends;
    end
  end

  logic [9:0] place_q, line_place_q;
  logic [2:0] lines_left_q;

  assign write_o   = turned_valid_q && yields_q;
  assign address_o = place_q[8:0];

  life_splice u_splice (
    .clk_i, .low_bits_i({run_q == RightRun && turn_q == 6'd0, turn_q}), .low_i(earlier_q),
    .high_i(turned_q), .word_o
  );

  always_ff @(posedge clk_i) begin
    if (write_o) begin
      if (!ends_line_q) begin
        place_q <= place_q + {7'd0, band_lines_i};
      end else if (lines_left_q != 3'd1) begin
        place_q      <= line_place_q + 10'd1;
        line_place_q <= line_place_q + 10'd1;
        lines_left_q <= lines_left_q - 3'd1;
      end else begin
        place_q       <= place_q + 10'd1;
        line_place_q  <= place_q + 10'd1;
        words_ready_o <= place_q + 10'd1;
        lines_left_q  <= band_lines_i;
      end
    end
    if (!rst_ni) begin
      place_q       <= 10'd0;
      line_place_q  <= 10'd0;
      words_ready_o <= 10'd0;
      lines_left_q  <= band_lines_i;
    end
  end
endmodule
