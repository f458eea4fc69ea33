// The two strips and the eight lanes that draw into them. Lane n holds every pixel whose x is n
// modulo 8, so a chunk at any x takes one clock. This module turns a chunk's mask and order to meet
// the lanes, and carries what they share down the pipeline. A name's number is its stage.
module draw_compositor (
  input  logic         clk_i,

  // From draw_stepper: stage 1.
  input  logic         valid_i,
  input  logic [127:0] beat_i,
  input  logic [6:0]   bit_i,
  input  logic [12:0]  place_i,
  input  logic [12:0]  left_i,
  input  logic [12:0]  right_i,
  input  logic [3:0]   width_i,
  input  logic         mirrored_i,
  input  logic         loading_i,
  input  logic [3:1]   format_i,
  input  logic [2:0]   depth_i,
  input  logic [2:0]   repeats_i,
  input  logic [6:0]   bank_i,
  input  logic [8:0]   gain_i,
  input  logic [31:0]  colour_i,

  // From draw_writer.
  input  logic         drawn_strip_i,
  input  logic         read_i,
  input  logic [9:0]   read_word_i,
  input  logic         upper_i,
  output logic [127:0] pixels_o,  // the lower or upper four pixels of the word last read
  input  logic [1:0]   clear_i,
  input  logic [9:0]   clear_word_i,
  input  logic [23:0]  background_i
);
  // For each of a chunk's pixels, from the left in digit 0, the pixel of the group that it shows.
  function automatic logic [23:0] order(input logic [2:0] repeats, input logic mirrored);
    case (repeats)
      3'd0:    order = mirrored ? 24'o01234567 : 24'o76543210;
      3'd1:    order = mirrored ? 24'o00112233 : 24'o33221100;
      3'd2:    order = mirrored ? 24'o00011100 : 24'o00111000;
      3'd3:    order = mirrored ? 24'o00001111 : 24'o11110000;
      default: order = 24'o00000000;
    endcase
  endfunction

  function automatic logic [23:0] turn_order(input logic [23:0] digits, input logic [2:0] turn);
    logic [23:0] by_one, by_two;
    by_one     = turn[0] ? {digits[20:0], digits[23:21]} : digits;
    by_two     = turn[1] ? {by_one[17:0], by_one[23:18]} : by_one;
    turn_order = turn[2] ? {by_two[11:0], by_two[23:12]} : by_two;
  endfunction

  function automatic logic [7:0] turn_mask(input logic [7:0] mask, input logic [2:0] turn);
    turn_mask = mask << turn | mask >> 1 >> ~turn;
  endfunction

  // The pixels of a chunk that lie at or after a signed distance.
  function automatic logic [7:0] from(input logic [12:0] distance);
    from = distance[12] ? 8'hFF : distance[11:3] != 9'd0 ? 8'h00 : 8'hFF << distance[2:0];
  endfunction

  logic [6:2]   valid_q;
  logic [127:0] beat2_q;
  logic [6:0]   bit2_q;
  logic [23:0]  order2_q;
  logic [7:0]   shown2_q, shown3_q, shown4_q, shown5_q, shown6_q;
  logic [12:0]  place2_q, place3_q, place4_q, place5_q, place6_q;

  always_ff @(posedge clk_i) begin
    valid_q <= {valid_q[5:4], valid_q[3] && !loading_i, valid_q[2], valid_i};
    if (valid_i) begin
      beat2_q  <= beat_i;
      bit2_q   <= bit_i;
      order2_q <= turn_order(order(repeats_i, mirrored_i), place_i[2:0]);
      shown2_q <= from(left_i) & ~from(right_i) &
                  ~(mirrored_i ? 8'hFF >> width_i : 8'hFF << width_i);
    end
    shown3_q <= turn_mask(shown2_q, place2_q[2:0]);
    shown4_q <= shown3_q;
    shown5_q <= shown4_q;
    shown6_q <= shown5_q;
    place2_q <= place_i;
    place3_q <= place2_q;
    place4_q <= place3_q;
    place5_q <= place4_q;
    place6_q <= place5_q;
  end

  // Each strip's two ports serve the lanes while it is drawn, and the writer otherwise.
  logic [1:0]  reading, clearing_q;
  logic [12:0] read_place0, read_place1, write_place0_q, write_place1_q;
  logic [7:0]  writing0_q, writing1_q;
  logic [23:0] finished[8];

  assign reading     = drawn_strip_i ? {valid_q[4], read_i} : {read_i, valid_q[4]};
  assign read_place0 = drawn_strip_i ? {read_word_i, 3'd0} : place4_q;
  assign read_place1 = drawn_strip_i ? place4_q : {read_word_i, 3'd0};

  always_ff @(posedge clk_i) begin
    clearing_q     <= clear_i;
    write_place0_q <= clear_i[0] ? {clear_word_i, 3'd0} : place6_q;
    write_place1_q <= clear_i[1] ? {clear_word_i, 3'd0} : place6_q;
    writing0_q     <= clear_i[0] ? 8'hFF : valid_q[6] && !drawn_strip_i ? shown6_q : 8'h00;
    writing1_q     <= clear_i[1] ? 8'hFF : valid_q[6] && drawn_strip_i ? shown6_q : 8'h00;
  end

  genvar n;
  generate
    for (n = 0; n < 8; n = n + 1) begin : g_lanes
      draw_lane #(.Lane(n)) u_lane (
        .clk_i,
        .valid_i(valid_q), .beat2_i(beat2_q), .bit2_i(bit2_q), .pixel2_i(order2_q[3*n+:3]),
        .entry3_i(place3_q[7:0]), .loading_i, .format_i, .depth_i, .bank_i, .gain_i, .colour_i,
        .drawn_strip_i, .read_i(reading), .read_place0_i(read_place0), .read_place1_i(read_place1),
        .write0_i(writing0_q[n]), .write1_i(writing1_q[n]), .write_place0_i(write_place0_q),
        .write_place1_i(write_place1_q), .clear_i(clearing_q), .background_i,
        .finished_o(finished[n])
      );
    end
  endgenerate

  assign pixels_o = upper_i ?
      {8'd0, finished[7], 8'd0, finished[6], 8'd0, finished[5], 8'd0, finished[4]} :
      {8'd0, finished[3], 8'd0, finished[2], 8'd0, finished[1], 8'd0, finished[0]};
endmodule
