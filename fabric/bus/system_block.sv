// The registers that say what this fabric is.
`include "system_registers.svh"

module system_block #(
  parameter logic [31:0] ClockHz = 32'd100_000_000,
  parameter logic [31:0] Pages   = 32'd1  // a bit for each page that has a block
) (
  input  logic        clk_i,
  input  logic [31:0] map_hash_i,
  input  logic [11:0] reg_addr_i,
  output logic [31:0] reg_rdata_o
);
  always_ff @(posedge clk_i) begin
    case (reg_addr_i)
      `FAB_SYSTEM_ID:       reg_rdata_o <= `FAB_SYSTEM_CORE_ID;
      `FAB_SYSTEM_MAP_HASH: reg_rdata_o <= map_hash_i;
      `FAB_SYSTEM_CLOCK_HZ: reg_rdata_o <= ClockHz;
      `FAB_SYSTEM_CORES:    reg_rdata_o <= Pages;
      default:              reg_rdata_o <= 32'd0;
    endcase
  end
endmodule
