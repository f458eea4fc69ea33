// Shares the memory port between the list, the sources and the finished strip, and says whose each
// beat of read data is. Reads cannot be stalled, so sources are asked for only while their queue of
// 256 beats is sure to have room. Addresses count beats.
module draw_port (
  input  logic        clk_i,
  input  logic        rst_ni,

  input  logic        list_request_i,
  input  logic [23:0] list_address_i,
  input  logic [6:0]  list_count_i,
  output logic        list_granted_o,
  input  logic        list_expecting_i,
  output logic        list_arrived_o,

  input  logic        source_hungry_i,   // more requests are on their way
  input  logic        source_request_i,
  input  logic [23:0] source_address_i,
  input  logic [5:0]  source_count_i,
  output logic        source_granted_o,
  output logic        source_arrived_o,
  input  logic        source_used_i,     // a beat has left the queue

  input  logic        strip_request_i,   // stays high for a multiple of 16 beats
  input  logic [23:0] strip_address_i,
  output logic        strip_taken_o,

  output logic        read_o,
  output logic        write_o,
  output logic [27:0] address_o,
  output logic [7:0]  burstcount_o,
  input  logic        waitrequest_i,
  input  logic        readdatavalid_i
);
  // Running totals of source beats. Data comes in order, so the list's burst is next once as many
  // have arrived as had been asked for before it.
  logic [8:0] asked_q, arrived_q, used_q, before_list_q;
  logic       room_q;
  logic [3:0] written_q;
  logic [5:0] patience_q;
  logic       writes_next_q;
  logic       list_is_next, free;

  assign list_is_next     = list_expecting_i && arrived_q == before_list_q;
  assign list_arrived_o   = readdatavalid_i && list_is_next;
  assign source_arrived_o = readdatavalid_i && !list_is_next;

  // The request waits in a register. A write burst holds it from its first beat to its last.
  assign free             = !write_o && (!read_o || !waitrequest_i);
  assign list_granted_o   = free && !writes_next_q && list_request_i;
  assign source_granted_o = free && !writes_next_q && !list_request_i && source_request_i && room_q;
  assign strip_taken_o    = write_o && !waitrequest_i;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      asked_q       <= 9'd0;
      arrived_q     <= 9'd0;
      used_q        <= 9'd0;
      room_q        <= 1'b0;
      read_o        <= 1'b0;
      write_o       <= 1'b0;
      writes_next_q <= 1'b0;
      written_q     <= 4'd0;
      patience_q    <= 6'd0;
    end else begin
      // This is a clock old, so it leaves room for two bursts.
      room_q <= asked_q - used_q < 9'd192;
      if (list_granted_o) before_list_q <= asked_q;
      if (source_granted_o) asked_q <= asked_q + {3'd0, source_count_i};
      if (source_arrived_o) arrived_q <= arrived_q + 9'd1;
      if (source_used_i) used_q <= used_q + 9'd1;

      if (free) begin
        read_o       <= list_granted_o || source_granted_o;
        write_o      <= writes_next_q;
        address_o    <= {writes_next_q ? strip_address_i :
                         list_request_i ? list_address_i : source_address_i, 4'd0};
        burstcount_o <= writes_next_q ? 8'd16 :
                        list_request_i ? {1'b0, list_count_i} : {2'd0, source_count_i};
      end else if (strip_taken_o) begin
        written_q <= written_q + 4'd1;
        write_o   <= written_q != 4'd15;
      end

      // Reads go first, so that the lanes never starve, but not for ever.
      if (write_o) begin
        writes_next_q <= 1'b0;
        patience_q    <= 6'd0;
      end else if (strip_request_i && !writes_next_q) begin
        writes_next_q <= patience_q[5] || !(list_request_i || (source_hungry_i && room_q));
        patience_q    <= patience_q + 6'd1;
      end
    end
  end
endmodule
