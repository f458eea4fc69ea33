// The HPS's lightweight bridge, at 0xFF200000, as pages of registers.
module hps_registers (
  input  logic             clk_i,
  input  logic             rst_ni,
  output logic [15:0]      reg_write_o,
  output logic [15:0]      reg_read_o,
  output logic [11:0]      reg_addr_o,
  output logic [31:0]      reg_wdata_o,
  input  logic [16*32-1:0] reg_rdata_i
);
  localparam logic [1:0] Okay = 2'b00;

  logic [11:0] awid, arid, bid, rid, unused_wid;
  logic [20:0] awaddr, araddr;
  logic [3:0]  awlen, arlen, wstrb, unused_awcache, unused_arcache;
  logic [2:0]  awsize, arsize, unused_awprot, unused_arprot;
  logic [1:0]  awburst, arburst, unused_awlock, unused_arlock;
  logic [31:0] wdata, rdata;
  logic        awvalid, awready, wvalid, wready, bvalid, bready, unused_wlast;
  logic        arvalid, arready, rvalid, rready, rlast;

  cyclonev_hps_interface_hps2fpga_light_weight u_primitive (
    .clk(clk_i),
    .awid, .awaddr, .awlen, .awsize, .awburst, .awvalid, .awready,
    .awlock(unused_awlock), .awcache(unused_awcache), .awprot(unused_awprot),
    .wid(unused_wid), .wdata, .wstrb, .wlast(unused_wlast), .wvalid, .wready,
    .bid, .bresp(Okay), .bvalid, .bready,
    .arid, .araddr, .arlen, .arsize, .arburst, .arvalid, .arready,
    .arlock(unused_arlock), .arcache(unused_arcache), .arprot(unused_arprot),
    .rid, .rdata, .rresp(Okay), .rlast, .rvalid, .rready
  );

  register_bridge u_bridge (
    .clk_i, .rst_ni, .reg_write_o, .reg_read_o, .reg_addr_o, .reg_wdata_o, .reg_rdata_i,
    .axi_awid_i(awid), .axi_awaddr_i(awaddr), .axi_awlen_i(awlen), .axi_awsize_i(awsize),
    .axi_awburst_i(awburst), .axi_awvalid_i(awvalid), .axi_awready_o(awready),
    .axi_wdata_i(wdata), .axi_wstrb_i(wstrb), .axi_wvalid_i(wvalid), .axi_wready_o(wready),
    .axi_bid_o(bid), .axi_bvalid_o(bvalid), .axi_bready_i(bready),
    .axi_arid_i(arid), .axi_araddr_i(araddr), .axi_arlen_i(arlen), .axi_arsize_i(arsize),
    .axi_arburst_i(arburst), .axi_arvalid_i(arvalid), .axi_arready_o(arready),
    .axi_rid_o(rid), .axi_rdata_o(rdata), .axi_rlast_o(rlast), .axi_rvalid_o(rvalid),
    .axi_rready_i(rready)
  );
endmodule
