// Included in burst_guard.sv for the proofs. Nothing is assumed of the master or of drain_i.

logic started = 1'b0;
always @(posedge clk_i) started <= 1'b1;

// The port as the memory sees it.
logic [7:0]  port_beats_left;
logic [15:0] port_reads_due;
logic        port_unconfirmed;
logic        port_busy, port_reads, port_writes;

assign port_busy   = mem_read_o || mem_write_o;
assign port_reads  = mem_read_o && !mem_waitrequest_i;
assign port_writes = mem_write_o && !mem_waitrequest_i;

always @(posedge clk_i) begin
  if (port_writes) port_beats_left <= (port_beats_left == 0 ? mem_burstcount_o : port_beats_left) - 1;
  port_reads_due <= port_reads_due + (port_reads ? mem_burstcount_o : 0) - mem_readdatavalid_i;
  if (port_reads || port_writes) port_unconfirmed <= port_writes;
  if (!started) {port_beats_left, port_reads_due, port_unconfirmed} <= 0;
end

// Power-on resets the guard once, and the memory sends only data that was asked for.
always @* begin
  assume (rst_ni == started);
  if (mem_readdatavalid_i) assume (started && port_reads_due != 0);
end

logic burst_is_legal, port_is_idle, was_used = 1'b0;
assign burst_is_legal = mem_burstcount_o >= 1 && mem_burstcount_o <= 64 &&
                        mem_address_o + mem_burstcount_o * (MemBits / 8) <= 32'h1000_0000;
assign port_is_idle   = !port_busy && port_beats_left == 0 && port_reads_due == 0 &&
                        !port_unconfirmed;

always @* begin
  if (started) begin
    stays_in_the_window: assert (!port_busy || burst_is_legal);
    reads_only_between_bursts: assert (!mem_read_o || (!mem_write_o && port_beats_left == 0));
    drained_means_idle: assert (!drained_o || port_is_idle);
    drains_a_burst: cover (drain_i && port_writes && port_beats_left == 2);
    comes_to_rest: cover (drained_o && was_used);
    reaches_the_last_word: cover (port_reads && !fault_o && mem_burstcount_o == 2 &&
                                  mem_address_o + 2 * (MemBits / 8) == 32'h1000_0000);
  end
end

always @(posedge clk_i) begin
  if (started && port_writes) was_used <= 1'b1;
  if (started && $past(started)) begin
    holds_a_waiting_request: assert (!$past(port_busy && mem_waitrequest_i) || $stable(
        {mem_read_o, mem_write_o, mem_address_o, mem_burstcount_o, mem_writedata_o,
         mem_byteenable_o}));
    finishes_bursts_by_itself: assert (!$past(drain_i) || port_beats_left == 0 || mem_write_o);
    reads_back_by_itself: assert (!$past(drain_i) || !port_unconfirmed || port_busy);
  end
end

// What ties the guard's state to the port's, so that induction goes through.
always @* begin
  if (started) begin
    assert ((in_burst_q ? beats_left_q : 0) + mem_write_o ==
            (mem_write_o && port_beats_left == 0 ? mem_burstcount_o : port_beats_left));
    assert (!in_burst_q || beats_left_q != 0);
    assert (unconfirmed_q ? burst_is_legal && !mem_read_o : !in_burst_q && !mem_write_o);
    assert (!port_unconfirmed || unconfirmed_q || mem_read_o);
    assert (just_asked_q <= 64 && reads_due_q + just_asked_q + 0 == port_reads_due + just_answered_q);
    assert (port_reads_due + (mem_read_o ? mem_burstcount_o : 0) + (unconfirmed_q ? 64 : 0) < 4096 + 192);
  end
end
