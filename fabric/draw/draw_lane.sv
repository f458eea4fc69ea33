// One pixel a clock: pick it out of the beat (stages 2 and 3), look its colour up (3 and 4), and
// blend it into the strip (5 to 7). A name's number is its stage. Each lane has its own copy of the
// palettes, and an eighth of both strips.
`include "draw_registers.svh"

module draw_lane #(
  parameter int unsigned Lane = 0  // x modulo 8
) (
  input  logic         clk_i,

  input  logic [6:2]   valid_i,   // by stage
  input  logic [127:0] beat2_i,
  input  logic [6:0]   bit2_i,
  input  logic [2:0]   pixel2_i,  // of the group
  input  logic [7:0]   entry3_i,  // the index that is being loaded

  // The style, as in draw_stepper.
  input  logic         loading_i,
  input  logic [3:1]   format_i,
  input  logic [2:0]   depth_i,
  input  logic [6:0]   bank_i,
  input  logic [8:0]   gain_i,
  input  logic [31:0]  colour_i,

  // The strips' ports. A place is that of the left end of 8 pixels.
  input  logic         drawn_strip_i,
  input  logic [1:0]   read_i,
  input  logic [12:0]  read_place0_i,
  input  logic [12:0]  read_place1_i,
  output logic [23:0]  finished_o,      // from the strip that is not being drawn
  input  logic         write0_i,
  input  logic         write1_i,
  input  logic [12:0]  write_place0_i,
  input  logic [12:0]  write_place1_i,
  input  logic [1:0]   clear_i,         // what is written is the background
  input  logic [23:0]  background_i
);
  localparam logic [12:0] LanesAfter = 13'd7 - Lane[12:0];

  // The word of the strip that holds this lane's pixel of a chunk.
  function automatic logic [9:0] word_of(input logic [12:0] place);
    logic [2:0] unused_lane;
    {word_of, unused_lane} = place + LanesAfter;
  endfunction

  function automatic logic [36:0] pick(input logic [127:0] beat, input logic [6:0] at);
    pick = {at[4:0], beat[32*at[6:5]+:32]};
  endfunction

  function automatic logic [10:0] entry_of(input logic [6:0] bank, input logic [7:0] index);
    entry_of = {bank, 4'd0} + {3'd0, index};
  endfunction

  function automatic logic any_set(input logic [31:0] word, input logic [4:0] at,
                                   input logic [2:0] depth);
    case (depth)
      3'd0:    any_set = word[at];
      3'd1:    any_set = |word[2*at[4:1]+:2];
      3'd2:    any_set = |word[4*at[4:2]+:4];
      3'd3:    any_set = |word[8*at[4:3]+:8];
      3'd4:    any_set = |word[16*at[4]+:16];
      default: any_set = |word;
    endcase
  endfunction

  function automatic logic [7:0] fade(input logic [7:0] alpha, input logic [8:0] gain);
    logic [7:0] unused_fraction;
    {fade, unused_fraction} = {8'd0, alpha} * {7'd0, gain};
  endfunction

  // old + (new - old) x weight, rounded. Red and blue share one multiplier: they lie 16 bits apart,
  // and what blue's product borrows from red's is paid back when `old` is added.
  function automatic logic [23:0] mix(input logic [23:0] old, input logic [31:0] red_blue,
                                      input logic [15:0] green);
    logic [31:0] outer;
    logic [15:0] inner;
    logic [7:0]  unused_fraction;
    outer           = red_blue + ({old & 24'hFF00FF, 8'd0} | 32'h0080_0080);
    inner           = green + (old[15:0] & 16'hFF00 | 16'h0080);
    unused_fraction = outer[7:0];
    mix             = outer[31:8] & 24'hFF00FF | {8'd0, inner & 16'hFF00};
  endfunction

  // A call in the index of a memory that is being written would crash Verilator 5.032.
  logic [10:0] loaded_entry;
  logic [9:0]  write_word0, write_word1;
  assign loaded_entry = entry_of(bank_i, entry3_i);
  assign write_word0  = word_of(write_place0_i);
  assign write_word1  = word_of(write_place1_i);

  // No word is read in the clock that writes it, but for pixels that are masked.
  (* no_rw_check, ramstyle = "no_rw_check" *) logic [31:0] palettes[`FAB_DRAW_PALETTE_ENTRIES];
  (* no_rw_check, ramstyle = "no_rw_check" *) logic [23:0] strip0[1024];
  (* no_rw_check, ramstyle = "no_rw_check" *) logic [23:0] strip1[1024];

  logic [31:0]        word3_q, looked_up4_q, direct4_q;
  logic [7:0]         alpha5_q;
  logic [4:0]         bit3_q;
  logic [23:0]        colour5_q, read0_q, read1_q, old5, old6_q, old7_q;
  logic signed [24:0] red_blue6_q;
  logic [15:0]        green6_q, green7_q;
  logic signed [9:0]  weight6_q;
  logic signed [31:0] red_blue7_q;

  assign old5       = drawn_strip_i ? read1_q : read0_q;
  assign finished_o = drawn_strip_i ? read0_q : read1_q;

  always_ff @(posedge clk_i) begin
    if (valid_i[2]) {bit3_q, word3_q} <= pick(beat2_i, bit2_i | {4'd0, pixel2_i} << depth_i);

    if (valid_i[3]) begin
      if (format_i[`FAB_DRAW_FORMAT_INDEXED]) begin
        looked_up4_q <= palettes[entry_of(bank_i, word3_q[8*bit3_q[4:3]+:8])];
      end else if (format_i[`FAB_DRAW_FORMAT_TRUECOLOUR]) begin
        direct4_q <= word3_q;
        if (loading_i) palettes[loaded_entry] <= word3_q;
      end else begin
        direct4_q <= colour_i;
        if (format_i[`FAB_DRAW_FORMAT_BITS] && !any_set(word3_q, bit3_q, depth_i)) begin
          direct4_q[31:24] <= 8'd0;
        end
      end
    end

    if (valid_i[4]) begin
      colour5_q <= format_i[`FAB_DRAW_FORMAT_INDEXED] ? looked_up4_q[23:0] : direct4_q[23:0];
      alpha5_q  <= fade(format_i[`FAB_DRAW_FORMAT_INDEXED] ? looked_up4_q[31:24] : direct4_q[31:24],
                        gain_i);
    end

    if (valid_i[5]) begin
      old6_q      <= old5;
      red_blue6_q <= {1'b0, colour5_q & 24'hFF00FF} - {1'b0, old5 & 24'hFF00FF};
      green6_q    <= {8'd0, colour5_q[15:8]} - {8'd0, old5[15:8]};
      weight6_q   <= {2'd0, alpha5_q} + {9'd0, alpha5_q[7]};
    end

    if (valid_i[6]) begin
      old7_q      <= old6_q;
      red_blue7_q <= red_blue6_q * weight6_q;
      green7_q    <= green6_q * {7'd0, weight6_q[8:0]};
    end
  end

  always_ff @(posedge clk_i) begin
    if (read_i[0]) read0_q <= strip0[word_of(read_place0_i)];
    if (read_i[1]) read1_q <= strip1[word_of(read_place1_i)];
    if (write0_i) begin
      strip0[write_word0] <= clear_i[0] ? background_i : mix(old7_q, red_blue7_q, green7_q);
    end
    if (write1_i) begin
      strip1[write_word1] <= clear_i[1] ? background_i : mix(old7_q, red_blue7_q, green7_q);
    end
  end
endmodule
