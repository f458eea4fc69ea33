// From the HPS's lightweight AXI3 master to the pages of registers, one beat at a time.
//
// An access that is not answered freezes the whole SoC, so the answer never depends on a block: it
// comes after a fixed time, and is OKAY at every address. Where there is no block, reads give 0.
// Registers are whole words, so a write with a byte missing is dropped. The CPU makes wrapping
// bursts only to cached memory; here they count upwards.
module register_bridge (
  input  logic             clk_i,
  input  logic             rst_ni,

  input  logic [11:0]      axi_awid_i,
  input  logic [20:0]      axi_awaddr_i,
  input  logic [3:0]       axi_awlen_i,
  input  logic [2:0]       axi_awsize_i,
  input  logic [1:0]       axi_awburst_i,
  input  logic             axi_awvalid_i,
  output logic             axi_awready_o,
  input  logic [31:0]      axi_wdata_i,
  input  logic [3:0]       axi_wstrb_i,
  input  logic             axi_wvalid_i,
  output logic             axi_wready_o,
  output logic [11:0]      axi_bid_o,
  output logic             axi_bvalid_o,
  input  logic             axi_bready_i,
  input  logic [11:0]      axi_arid_i,
  input  logic [20:0]      axi_araddr_i,
  input  logic [3:0]       axi_arlen_i,
  input  logic [2:0]       axi_arsize_i,
  input  logic [1:0]       axi_arburst_i,
  input  logic             axi_arvalid_i,
  output logic             axi_arready_o,
  output logic [11:0]      axi_rid_o,
  output logic [31:0]      axi_rdata_o,
  output logic             axi_rlast_o,
  output logic             axi_rvalid_o,
  input  logic             axi_rready_i,

  output logic [15:0]      reg_write_o,  // a bit a page, for one clock
  output logic [15:0]      reg_read_o,   // likewise, for the blocks whose reads have an effect
  output logic [11:0]      reg_addr_o,
  output logic [31:0]      reg_wdata_o,
  input  logic [16*32-1:0] reg_rdata_i   // a word a page, for the address of the clock before
);
  localparam logic [1:0] FixedBurst = 2'b00;

  logic        idle_q;
  logic        wrote_last_q;   // reads and writes take turns
  logic [2:0]  read_step_q;    // one bit moves up through the clocks of a read
  logic [11:0] id_q;
  logic [20:0] address_q;
  logic [3:0]  beats_left_q;   // after this one
  logic [2:0]  stride_q;
  logic [15:0] page;
  logic        wrote_beat, read_beat, last_beat;
  logic [31:0] page_data;

  assign page        = address_q[20:16] == 5'd0 ? 16'd1 << address_q[15:12] : 16'd0;
  assign wrote_beat  = axi_wready_o && axi_wvalid_i;
  assign read_beat   = axi_rvalid_o && axi_rready_i;
  assign last_beat   = beats_left_q == 4'd0;
  assign axi_bid_o   = id_q;
  assign axi_rid_o   = id_q;

  always_ff @(posedge clk_i) begin
    axi_awready_o <= 1'b0;
    axi_arready_o <= 1'b0;
    if (idle_q && axi_awvalid_i && !(axi_arvalid_i && wrote_last_q)) begin
      idle_q        <= 1'b0;
      wrote_last_q  <= 1'b1;
      axi_awready_o <= 1'b1;
    end else if (idle_q && axi_arvalid_i) begin
      idle_q        <= 1'b0;
      wrote_last_q  <= 1'b0;
      axi_arready_o <= 1'b1;
    end

    if (axi_awready_o) axi_wready_o <= 1'b1;
    if (wrote_beat && last_beat) begin
      axi_wready_o <= 1'b0;
      axi_bvalid_o <= 1'b1;
    end
    if (axi_bvalid_o && axi_bready_i) begin
      axi_bvalid_o <= 1'b0;
      idle_q       <= 1'b1;
    end

    read_step_q <= {read_step_q[1:0], axi_arready_o || (read_beat && !last_beat)};
    if (read_step_q[2]) axi_rvalid_o <= 1'b1;
    if (read_beat) begin
      axi_rvalid_o <= 1'b0;
      idle_q       <= last_beat;
    end

    reg_write_o <= wrote_beat && axi_wstrb_i == 4'hF ? page : 16'd0;
    reg_read_o  <= read_step_q[0] ? page : 16'd0;

    if (!rst_ni) begin
      idle_q        <= 1'b1;
      wrote_last_q  <= 1'b0;
      read_step_q   <= 3'd0;
      axi_awready_o <= 1'b0;
      axi_arready_o <= 1'b0;
      axi_wready_o  <= 1'b0;
      axi_bvalid_o  <= 1'b0;
      axi_rvalid_o  <= 1'b0;
      reg_write_o   <= 16'd0;
      reg_read_o    <= 16'd0;
    end
  end

  assign page_data = reg_rdata_i[{address_q[15:12], 5'd0}+:32];

  always_ff @(posedge clk_i) begin
    if (axi_awready_o) begin
      id_q         <= axi_awid_i;
      address_q    <= axi_awaddr_i;
      beats_left_q <= axi_awlen_i;
      stride_q     <= axi_awburst_i == FixedBurst ? 3'd0 : 3'd1 << axi_awsize_i;
    end else if (axi_arready_o) begin
      id_q         <= axi_arid_i;
      address_q    <= axi_araddr_i;
      beats_left_q <= axi_arlen_i;
      stride_q     <= axi_arburst_i == FixedBurst ? 3'd0 : 3'd1 << axi_arsize_i;
    end else if (wrote_beat || read_beat) begin
      // AXI keeps a burst within its 4 KiB page.
      address_q[11:0] <= address_q[11:0] + {9'd0, stride_q};
      beats_left_q    <= beats_left_q - 4'd1;
    end

    reg_addr_o  <= {address_q[11:2], 2'd0};
    reg_wdata_o <= axi_wdata_i;
    if (read_step_q[2]) begin
      axi_rdata_o <= address_q[20:16] == 5'd0 ? page_data : 32'd0;
      axi_rlast_o <= last_beat;
    end
  end

`ifdef FORMAL
  `include "register_bridge_properties.svh"
`endif
endmodule
