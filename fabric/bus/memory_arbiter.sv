// Lets two Avalon-MM masters take turns at one port, a burst each, and returns read data to the one
// that asked. In the paired signals, master 0 has the low half.
module memory_arbiter #(
  parameter int unsigned MemBits = 64
) (
  input  logic                   clk_i,
  input  logic                   rst_ni,

  input  logic [1:0]             read_i,
  input  logic [1:0]             write_i,
  input  logic [2*28-1:0]        address_i,
  input  logic [2*8-1:0]         burstcount_i,
  input  logic [2*MemBits-1:0]   writedata_i,
  input  logic [2*MemBits/8-1:0] byteenable_i,
  output logic [1:0]             waitrequest_o,
  output logic [1:0]             readdatavalid_o,  // a clock after readdatavalid_i

  output logic                   read_o,           // these two cannot be refused
  output logic                   write_o,
  output logic [27:0]            address_o,
  output logic [7:0]             burstcount_o,
  output logic [MemBits-1:0]     writedata_o,
  output logic [MemBits/8-1:0]   byteenable_o,
  input  logic                   room_i,           // for three more requests
  input  logic                   readdatavalid_i
);
  logic       owner_q, owner_d;
  logic [6:0] beats_left_q;  // of the owner's write burst
  logic       in_burst_q, in_burst_d;
  logic       read, write, several, turn_over, may_go;
  logic [1:0] asking;
  logic [7:0] burstcount;

  logic       requester_q, asker, unused_asked;
  logic [6:0] beats_asked, reads_in_flight;
  logic [6:0] beat_q;
  logic       last_beat;

  assign read       = |(read_i & ~waitrequest_o);
  assign write      = |(write_i & ~waitrequest_o);
  assign burstcount = owner_q ? burstcount_i[15:8] : burstcount_i[7:0];
  assign several    = owner_q ? |burstcount_i[14:9] : |burstcount_i[6:1];  // counts are 1 to 64
  assign in_burst_d = !write ? in_burst_q : in_burst_q ? beats_left_q != 7'd1 : several;
  assign asking     = read_i | write_i;
  assign turn_over  = !in_burst_d && (read || write || !asking[owner_q]);
  assign owner_d    = turn_over && asking[!owner_q] ? !owner_q : owner_q;
  assign may_go     = room_i && reads_in_flight < 7'd32;

  always_ff @(posedge clk_i) begin
    owner_q       <= owner_d;
    in_burst_q    <= in_burst_d;
    waitrequest_o <= {!(may_go && owner_d), !(may_go && !owner_d)};
    if (write) beats_left_q <= (in_burst_q ? beats_left_q : burstcount[6:0]) - 7'd1;

    read_o       <= read;
    write_o      <= write;
    requester_q  <= owner_q;
    burstcount_o <= burstcount;
    address_o    <= owner_q ? address_i[28+:28] : address_i[0+:28];
    writedata_o  <= owner_q ? writedata_i[MemBits+:MemBits] : writedata_i[0+:MemBits];
    byteenable_o <= owner_q ? byteenable_i[MemBits/8+:MemBits/8] : byteenable_i[0+:MemBits/8];

    readdatavalid_o <= {readdatavalid_i && asker, readdatavalid_i && !asker};
    if (readdatavalid_i) beat_q <= last_beat ? 7'd1 : beat_q + 7'd1;

    if (!rst_ni) begin
      owner_q         <= 1'b0;
      in_burst_q      <= 1'b0;
      waitrequest_o   <= 2'b11;
      read_o          <= 1'b0;
      write_o         <= 1'b0;
      readdatavalid_o <= 2'b00;
      beat_q          <= 7'd1;
    end
  end

  assign last_beat = beat_q == beats_asked;

  // Data cannot come back before its entry has reached the head.
  fifo #(.Width(8), .DepthBits(6)) u_reads (
    .clk_i,
    .rst_ni,
    .push_i (read_o),
    .data_i ({requester_q, burstcount_o[6:0]}),
    .valid_o(unused_asked),
    .data_o ({asker, beats_asked}),
    .pop_i  (readdatavalid_i && last_beat),
    .count_o(reads_in_flight)
  );
endmodule
