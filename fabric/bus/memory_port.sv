// One of the HPS's SDRAM ports, shared by two masters. Registers on both sides keep the long wires
// to the cores and to the HPS out of each other's paths.
//
// Only power-on resets the guard. Any later reset of the masters makes it finish their bursts, so
// rst_ni must stay low until drained_o.
module memory_port #(
  parameter int unsigned MemBits = 64
) (
  input  logic                   clk_i,
  input  logic                   power_on_rst_ni,
  input  logic                   rst_ni,
  output logic                   drained_o,

  input  logic [1:0]             read_i,
  input  logic [1:0]             write_i,
  input  logic [2*28-1:0]        address_i,
  input  logic [2*8-1:0]         burstcount_i,
  input  logic [2*MemBits-1:0]   writedata_i,
  input  logic [2*MemBits/8-1:0] byteenable_i,
  output logic [1:0]             waitrequest_o,
  output logic [MemBits-1:0]     readdata_o,
  output logic [1:0]             readdatavalid_o,

  output logic                   mem_read_o,
  output logic                   mem_write_o,
  output logic [27:0]            mem_address_o,
  output logic [7:0]             mem_burstcount_o,
  output logic [MemBits-1:0]     mem_writedata_o,
  output logic [MemBits/8-1:0]   mem_byteenable_o,
  input  logic                   mem_waitrequest_i,
  input  logic [MemBits-1:0]     mem_readdata_i,
  input  logic                   mem_readdatavalid_i
);
  logic                 chosen_read, chosen_write, queued, queued_write;
  logic [27:0]          chosen_address, queued_address;
  logic [7:0]           chosen_burstcount, queued_burstcount;
  logic [MemBits-1:0]   chosen_writedata, queued_writedata, readdata_q;
  logic [MemBits/8-1:0] chosen_byteenable, queued_byteenable;
  logic [3:0]           queue_length;
  logic                 guard_waitrequest, readdatavalid, readdatavalid_q, unused_fault;

  memory_arbiter #(.MemBits(MemBits)) u_arbiter (
    .clk_i, .rst_ni, .read_i, .write_i, .address_i, .burstcount_i, .writedata_i, .byteenable_i,
    .waitrequest_o, .readdatavalid_o,
    .read_o         (chosen_read),
    .write_o        (chosen_write),
    .address_o      (chosen_address),
    .burstcount_o   (chosen_burstcount),
    .writedata_o    (chosen_writedata),
    .byteenable_o   (chosen_byteenable),
    .room_i         (queue_length < 4'd6),
    .readdatavalid_i(readdatavalid_q)
  );

  fifo #(.Width(1 + 28 + 8 + MemBits + MemBits / 8), .DepthBits(3)) u_queue (
    .clk_i,
    .rst_ni,
    .push_i (chosen_read || chosen_write),
    .data_i ({chosen_write, chosen_address, chosen_burstcount, chosen_writedata,
              chosen_byteenable}),
    .valid_o(queued),
    .data_o ({queued_write, queued_address, queued_burstcount, queued_writedata,
              queued_byteenable}),
    .pop_i  (!guard_waitrequest),
    .count_o(queue_length)
  );

  burst_guard #(.MemBits(MemBits)) u_guard (
    .clk_i,
    .rst_ni         (power_on_rst_ni),
    .drain_i        (!rst_ni),
    .drained_o,
    .fault_o        (unused_fault),
    .read_i         (queued && !queued_write),
    .write_i        (queued && queued_write),
    .address_i      (queued_address),
    .burstcount_i   (queued_burstcount),
    .writedata_i    (queued_writedata),
    .byteenable_i   (queued_byteenable),
    .waitrequest_o  (guard_waitrequest),
    .readdatavalid_o(readdatavalid),
    .mem_read_o, .mem_write_o, .mem_address_o, .mem_burstcount_o, .mem_writedata_o,
    .mem_byteenable_o, .mem_waitrequest_i, .mem_readdatavalid_i
  );

  always_ff @(posedge clk_i) begin
    readdatavalid_q <= readdatavalid;
    readdata_q      <= mem_readdata_i;
    readdata_o      <= readdata_q;
  end
endmodule
