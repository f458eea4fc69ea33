// Stands between a master and its Avalon-MM port, as one register stage. Whatever the master does,
// the port sees only whole bursts that lie in the window: an abandoned burst would wedge the HPS's
// SDRAM controller until the next reboot.
//
// While drain_i is high the master is ignored. A write burst is padded with empty beats, read data
// is swallowed, and the last burst written is read back, because the controller acknowledges a
// write in no other way. Hold drain_i until drained_o.
module burst_guard #(
  parameter int unsigned MemBits = 64  // 64 or 128
) (
  input  logic                 clk_i,
  input  logic                 rst_ni,
  input  logic                 drain_i,
  output logic                 drained_o,
  output logic                 fault_o,  // a request was illegal; if a write, it changed nothing

  input  logic                 read_i,
  input  logic                 write_i,
  input  logic [27:0]          address_i,     // a byte offset; taken with a burst's first beat
  input  logic [7:0]           burstcount_i,  // 1 to 64; likewise
  input  logic [MemBits-1:0]   writedata_i,
  input  logic [MemBits/8-1:0] byteenable_i,
  output logic                 waitrequest_o,
  output logic                 readdatavalid_o,

  output logic                 mem_read_o,
  output logic                 mem_write_o,
  output logic [27:0]          mem_address_o,
  output logic [7:0]           mem_burstcount_o,
  output logic [MemBits-1:0]   mem_writedata_o,
  output logic [MemBits/8-1:0] mem_byteenable_o,
  input  logic                 mem_waitrequest_i,
  input  logic                 mem_readdatavalid_i
);
  localparam int unsigned ByteBits = $clog2(MemBits / 8);
  localparam int unsigned WordBits = 28 - ByteBits;

  logic [WordBits-1:0]  word_q;
  logic [6:0]           count_q;
  logic [MemBits/8-1:0] byteenable_q;
  logic                 bad_count_q, in_last_block_q, fills_block_q, ends_unevenly_q;
  logic [5:0]           beats_left_q;    // of the write burst, still to enter the stage
  logic                 in_burst_q;      // beats_left_q != 0
  logic [12:0]          reads_due_q;     // beats
  logic                 unconfirmed_q;   // no read has followed the last write
  logic                 misplaced_q;

  logic       stage_free, bad_count, overrun, illegal;
  logic [6:0] burst_end;
  logic       unused_address;

  assign stage_free      = !(mem_read_o || mem_write_o) || !mem_waitrequest_i;
  assign waitrequest_o   = !stage_free || drain_i || reads_due_q[12];
  assign readdatavalid_o = mem_readdatavalid_i && !drain_i;
  assign bad_count       = burstcount_i == 8'd0 || burstcount_i[7] ||
                           (burstcount_i[6] && burstcount_i[5:0] != 6'd0);
  // Counted from the start of the block of 64 words in which the burst begins.
  assign burst_end       = {1'b0, address_i[ByteBits+:6]} + burstcount_i[6:0];
  assign unused_address  = ^address_i[ByteBits-1:0];

  // An illegal burst keeps its length where it can, so that the master does not hang, and moves to
  // the start of its block.
  assign overrun          = in_last_block_q && fills_block_q && ends_unevenly_q;
  assign illegal          = bad_count_q || overrun;
  assign fault_o          = misplaced_q || (illegal && (mem_read_o || mem_write_o));
  assign mem_address_o    = {word_q[WordBits-1:6], overrun ? 6'd0 : word_q[5:0], {ByteBits{1'b0}}};
  assign mem_burstcount_o = bad_count_q ? 8'd1 : {1'b0, count_q};
  assign mem_byteenable_o = illegal ? {(MemBits / 8){1'b0}} : byteenable_q;

  always_ff @(posedge clk_i) begin
    misplaced_q <= read_i && !waitrequest_o && (write_i || in_burst_q);
    if (stage_free) begin
      mem_read_o      <= 1'b0;
      mem_write_o     <= 1'b0;
      mem_writedata_o <= writedata_i;
      byteenable_q    <= drain_i ? {(MemBits / 8){1'b0}} : byteenable_i;
      if (in_burst_q) begin
        if (drain_i || (write_i && !reads_due_q[12])) begin
          mem_write_o  <= 1'b1;
          beats_left_q <= beats_left_q - 6'd1;
          in_burst_q   <= beats_left_q != 6'd1;
        end
      end else if (drain_i) begin
        // The stage still holds the address and length of the last burst written.
        mem_read_o    <= unconfirmed_q;
        unconfirmed_q <= 1'b0;
      end else if ((read_i || write_i) && !reads_due_q[12]) begin
        mem_read_o      <= !write_i;
        mem_write_o     <= write_i;
        unconfirmed_q   <= write_i;
        word_q          <= address_i[27:ByteBits];
        count_q         <= burstcount_i[6:0];
        bad_count_q     <= bad_count;
        in_last_block_q <= &address_i[27:ByteBits+6];
        fills_block_q   <= burst_end[6];
        ends_unevenly_q <= burst_end[5:0] != 6'd0;
        beats_left_q    <= burstcount_i[5:0] - 6'd1;
        in_burst_q      <= write_i && !bad_count && burstcount_i != 8'd1;
      end
    end
    if (!rst_ni) begin
      mem_read_o    <= 1'b0;
      mem_write_o   <= 1'b0;
      in_burst_q    <= 1'b0;
      unconfirmed_q <= 1'b0;
      misplaced_q   <= 1'b0;
    end
  end

  // A read is counted a clock after it leaves, which keeps mem_waitrequest_i away from the adder.
  logic [6:0] just_asked_q;
  logic       just_answered_q;

  always_ff @(posedge clk_i) begin
    just_asked_q    <= mem_read_o && !mem_waitrequest_i ? mem_burstcount_o[6:0] : 7'd0;
    just_answered_q <= mem_readdatavalid_i;
    reads_due_q     <= reads_due_q + {6'd0, just_asked_q} - {12'd0, just_answered_q};
    drained_o       <= drain_i && !mem_read_o && !mem_write_o && !in_burst_q && !unconfirmed_q &&
                       just_asked_q == 7'd0 && reads_due_q == 13'd0;
    if (!rst_ni) begin
      just_asked_q    <= 7'd0;
      just_answered_q <= 1'b0;
      reads_due_q     <= 13'd0;
      drained_o       <= 1'b0;
    end
  end

`ifdef FORMAL
  `include "burst_guard_properties.svh"
`endif
endmodule
