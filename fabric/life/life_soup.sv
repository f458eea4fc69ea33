// Random words, as the SEED and DENSITY registers describe, from Blackman and Vigna's xoroshiro128+.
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
  localparam int unsigned Key    = `FAB_LIFE_SOUP_KEY;
  localparam int unsigned WarmUp = `FAB_LIFE_SOUP_WARM_UP;

  logic [63:0] first_q, second_q, mixed, output_q;
  logic [4:0]  warming_q;
  logic [3:0]  bit_q, lowest_bit_q;
  logic        drawn_q, fresh_q, adding_q, finishing_q, none_q;

  assign mixed = first_q ^ second_q;

  always_ff @(posedge clk_i) begin
    drawn_q <= room_i && warming_q == 5'd0;
    if (room_i) begin
      output_q    <= first_q + second_q;
      first_q     <= {first_q[39:0], first_q[63:40]} ^ mixed ^ (mixed << 16);
      second_q    <= {mixed[26:0], mixed[63:27]};
      fresh_q     <= bit_q == lowest_bit_q;
      adding_q    <= density_i[{1'b0, bit_q}];
      finishing_q <= &bit_q;
      bit_q       <= warming_q != 5'd0 || &bit_q ? lowest_bit_q : bit_q + 4'd1;
      if (warming_q != 5'd0) warming_q <= warming_q - 5'd1;
    end

    valid_o <= drawn_q && finishing_q;
    if (drawn_q) begin
      word_o <= density_i[16] ? {64{1'b1}} : none_q ? 64'd0 : fresh_q ? output_q :
                adding_q ? word_o | output_q : word_o & output_q;
    end

    if (!rst_ni) begin
      first_q      <= {Key[31:0], seed_i};
      second_q     <= {Key[31:0], seed_i};
      warming_q    <= WarmUp[4:0];
      drawn_q      <= 1'b0;
      valid_o      <= 1'b0;
      none_q       <= density_i[15:0] == 16'd0;
      lowest_bit_q <= 4'd15;
      for (int i = 14; i >= 0; i--) begin
        if (density_i[i]) lowest_bit_q <= i[3:0];
      end
    end
  end
endmodule
