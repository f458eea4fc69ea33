// Five masters on the HPS's three SDRAM ports. Draw has the wide one. Scan-out and sound, which
// cannot wait, share the second, and Life and Q-learning the third, in that order from the low end.
module memory_system (
  input  logic            clk_i,
  input  logic            power_on_rst_ni,
  input  logic            rst_ni,
  output logic            drained_o,

  input  logic            wide_read_i,
  input  logic            wide_write_i,
  input  logic [27:0]     wide_address_i,
  input  logic [7:0]      wide_burstcount_i,
  input  logic [127:0]    wide_writedata_i,
  input  logic [15:0]     wide_byteenable_i,
  output logic            wide_waitrequest_o,
  output logic [127:0]    wide_readdata_o,
  output logic            wide_readdatavalid_o,

  input  logic [3:0]      read_i,
  input  logic [3:0]      write_i,
  input  logic [4*28-1:0] address_i,
  input  logic [4*8-1:0]  burstcount_i,
  input  logic [4*64-1:0] writedata_i,
  input  logic [4*8-1:0]  byteenable_i,
  output logic [3:0]      waitrequest_o,
  output logic [2*64-1:0] readdata_o,  // a word for each pair
  output logic [3:0]      readdatavalid_o
);
  logic [2:0]      read, write, waitrequest, readdatavalid, drained;
  logic [3*28-1:0] address;
  logic [3*8-1:0]  burstcount;
  logic [4*64-1:0] writedata, readdata;
  logic [4*8-1:0]  byteenable;
  logic            unused_waitrequest, unused_readdatavalid;

  assign drained_o = &drained;

  hps_memory u_hps (
    .clk_i,
    .read_i         (read),
    .write_i        (write),
    .address_i      (address),
    .burstcount_i   (burstcount),
    .writedata_i    (writedata),
    .byteenable_i   (byteenable),
    .waitrequest_o  (waitrequest),
    .readdata_o     (readdata),
    .readdatavalid_o(readdatavalid)
  );

  // The second master never asks, and copying the first's data to it leaves nothing to choose.
  memory_port #(.MemBits(128)) u_wide_port (
    .clk_i, .power_on_rst_ni, .rst_ni,
    .drained_o          (drained[0]),
    .read_i             ({1'b0, wide_read_i}),
    .write_i            ({1'b0, wide_write_i}),
    .address_i          ({2{wide_address_i}}),
    .burstcount_i       ({2{wide_burstcount_i}}),
    .writedata_i        ({2{wide_writedata_i}}),
    .byteenable_i       ({2{wide_byteenable_i}}),
    .waitrequest_o      ({unused_waitrequest, wide_waitrequest_o}),
    .readdata_o         (wide_readdata_o),
    .readdatavalid_o    ({unused_readdatavalid, wide_readdatavalid_o}),
    .mem_read_o         (read[0]),
    .mem_write_o        (write[0]),
    .mem_address_o      (address[27:0]),
    .mem_burstcount_o   (burstcount[7:0]),
    .mem_writedata_o    (writedata[127:0]),
    .mem_byteenable_o   (byteenable[15:0]),
    .mem_waitrequest_i  (waitrequest[0]),
    .mem_readdata_i     (readdata[127:0]),
    .mem_readdatavalid_i(readdatavalid[0])
  );

  genvar i;
  generate
    for (i = 0; i < 2; i = i + 1) begin : gen_narrow
      memory_port #(.MemBits(64)) u_port (
        .clk_i, .power_on_rst_ni, .rst_ni,
        .drained_o          (drained[1+i]),
        .read_i             (read_i[2*i+:2]),
        .write_i            (write_i[2*i+:2]),
        .address_i          (address_i[56*i+:56]),
        .burstcount_i       (burstcount_i[16*i+:16]),
        .writedata_i        (writedata_i[128*i+:128]),
        .byteenable_i       (byteenable_i[16*i+:16]),
        .waitrequest_o      (waitrequest_o[2*i+:2]),
        .readdata_o         (readdata_o[64*i+:64]),
        .readdatavalid_o    (readdatavalid_o[2*i+:2]),
        .mem_read_o         (read[1+i]),
        .mem_write_o        (write[1+i]),
        .mem_address_o      (address[28*(1+i)+:28]),
        .mem_burstcount_o   (burstcount[8*(1+i)+:8]),
        .mem_writedata_o    (writedata[64*(2+i)+:64]),
        .mem_byteenable_o   (byteenable[8*(2+i)+:8]),
        .mem_waitrequest_i  (waitrequest[1+i]),
        .mem_readdata_i     (readdata[64*(2+i)+:64]),
        .mem_readdatavalid_i(readdatavalid[1+i])
      );
    end
  endgenerate
endmodule
