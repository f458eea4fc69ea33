// Random words, as the SEED and DENSITY registers describe, from Blackman and Vigna's
// xoroshiro128+. It draws in every other clock, which leaves life_census the time that it needs.
`include "life_registers.svh"

module life_soup (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [31:0] seed_i,
  input  logic [16:0] density_i,
  input  logic        room_i,
  output logic        valid_o,
  output logic [63:0] word_o
);
  localparam int unsigned WarmUp = `FAB_LIFE_SOUP_WARM_UP;

  logic [63:0] first_q, second_q, mixed, output_q, kept;
  logic [4:0]  warming_q;
  logic [3:0]  bit_q, lowest_bit_q;
  logic        drawing_q, drawn_q, fresh_q, adding_q, finishing_q;

  assign mixed = first_q ^ second_q;
  assign kept  = word_o & ~{64{fresh_q}};

  always_ff @(posedge clk_i) begin
    drawing_q <= room_i && !drawing_q && rst_ni;
    drawn_q   <= drawing_q && warming_q == 5'd0;
    if (drawing_q || !rst_ni) begin
      first_q  <= rst_ni ? {first_q[39:0], first_q[63:40]} ^ mixed ^ (mixed << 16)
                         : {32'd0, seed_i};
      second_q <= rst_ni ? {mixed[26:0], mixed[63:27]} : 64'd1;
    end
    if (drawing_q) begin
      output_q    <= first_q + second_q;
      fresh_q     <= bit_q == lowest_bit_q;
      adding_q    <= density_i[{1'b0, bit_q}];
      finishing_q <= &bit_q;
      bit_q       <= warming_q != 5'd0 || &bit_q ? lowest_bit_q : bit_q + 4'd1;
      if (warming_q != 5'd0) warming_q <= warming_q - 5'd1;
    end

    valid_o <= drawn_q && finishing_q;
    if (drawn_q) begin
      word_o <= (kept & output_q) | ({64{adding_q}} & (kept | output_q)) | {64{density_i[16]}};
    end

    if (!rst_ni) begin
      warming_q    <= WarmUp[4:0];
      drawn_q      <= 1'b0;
      valid_o      <= 1'b0;
      lowest_bit_q <= 4'd15;
      for (int i = 14; i >= 0; i--) begin
        if (density_i[i]) lowest_bit_q <= i[3:0];
      end
    end
  end
endmodule
