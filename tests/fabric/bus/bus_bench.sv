// A memory port and, apart from it, the job registers, each with its ports brought out.
module bus_bench (
  input  logic         clk_i, rst_ni,

  input  logic [1:0]   read_i, write_i,
  input  logic [27:0]  address[2],
  input  logic [7:0]   burstcount[2], byteenable[2],
  input  logic [63:0]  writedata[2],
  output logic [1:0]   waitrequest_o, readdatavalid_o,
  output logic [63:0]  readdata_o, mem_writedata_o,
  output logic         mem_read_o, mem_write_o,
  output logic [27:0]  mem_address_o,
  output logic [7:0]   mem_burstcount_o, mem_byteenable_o,
  input  logic         mem_waitrequest_i, mem_readdatavalid_i,
  input  logic [63:0]  mem_readdata_i,

  input  logic         reg_write_i, done_i, drained_i, fault_i,
  input  logic [11:0]  reg_addr_i,
  input  logic [31:0]  reg_wdata_i,
  input  logic [7:0]   status_i,
  output logic [31:0]  reg_rdata_o,
  output logic         irq_o, busy_o, core_rst_no, start_o, drain_o
);
  memory_port u_port (
    .power_on_rst_ni(rst_ni),
    .drained_o      (),
    .address_i      ({address[1], address[0]}),
    .burstcount_i   ({burstcount[1], burstcount[0]}),
    .writedata_i    ({writedata[1], writedata[0]}),
    .byteenable_i   ({byteenable[1], byteenable[0]}),
    .*
  );

  job_control u_job (.map_hash_i(32'd0), .core_rdata_i(32'd0), .*);
endmodule
