// Included in register_bridge.sv for the proofs. Nothing is assumed of the blocks or the addresses.

logic started = 1'b0;
always @(posedge clk_i) started <= 1'b1;

logic took_write, took_read, took_data, gave_response, gave_data, moved;
assign took_write    = axi_awvalid_i && axi_awready_o;
assign took_read     = axi_arvalid_i && axi_arready_o;
assign took_data     = axi_wvalid_i && axi_wready_o;
assign gave_response = axi_bvalid_o && axi_bready_i;
assign gave_data     = axi_rvalid_o && axi_rready_i;
assign moved         = took_write || took_read || took_data || gave_response || gave_data;

// The access as the master sees it.
logic        writing, reading;
logic [4:0]  beats_due;
logic [11:0] id_due;
logic [2:0]  clocks_waited;  // for the bridge, and not the other way round
logic [1:0]  writes_ahead, reads_ahead;  // taken while one of the other kind was waiting

always @(posedge clk_i) begin
  if (took_write) {writing, id_due, beats_due} <= {1'b1, axi_awid_i, axi_awlen_i + 5'd1};
  if (took_read) {reading, id_due, beats_due} <= {1'b1, axi_arid_i, axi_arlen_i + 5'd1};
  if (took_data || gave_data) beats_due <= beats_due - 1;
  if (gave_response) writing <= 1'b0;
  if (gave_data && beats_due == 1) reading <= 1'b0;
  clocks_waited <= (axi_awvalid_i || axi_arvalid_i || writing || reading) && !moved &&
                   !(axi_wready_o || axi_bvalid_o || axi_rvalid_o) ? clocks_waited + 1 : 0;
  writes_ahead <= took_read ? 0 : writes_ahead + (took_write && axi_arvalid_i);
  reads_ahead  <= took_write ? 0 : reads_ahead + (took_read && axi_awvalid_i);
  if (!started) {writing, reading, clocks_waited, writes_ahead, reads_ahead} <= 0;
end

// Power-on resets the bridge once, and AXI lets no master take an address back.
logic write_waits = 1'b0, read_waits = 1'b0;
always @(posedge clk_i) begin
  write_waits <= started && axi_awvalid_i && !axi_awready_o;
  read_waits  <= started && axi_arvalid_i && !axi_arready_o;
end

always @* begin
  assume (rst_ni == started);
  if (write_waits) assume (axi_awvalid_i);
  if (read_waits) assume (axi_arvalid_i);
end

always @* begin
  if (started) begin
    answers_within_four_clocks: assert (clocks_waited < 4);
    starves_neither_kind: assert (writes_ahead < 2 && reads_ahead < 2);
    takes_one_access_at_a_time: assert (!(took_write || took_read) || !(writing || reading));
    takes_only_data_that_is_due: assert (!axi_wready_o || (writing && beats_due != 0));
    answers_the_write: assert (!axi_bvalid_o || (writing && beats_due == 0 && axi_bid_o == id_due));
    answers_the_read: assert (!axi_rvalid_o ||
                              (reading && axi_rid_o == id_due && axi_rlast_o == (beats_due == 1)));
    ends_a_write: cover (gave_response && reads_ahead + writes_ahead != 0);
    ends_a_read: cover (gave_data && !axi_rlast_o);
  end
end

always @(posedge clk_i) begin
  if (started && $past(started)) begin
    holds_its_response: assert (!$past(axi_bvalid_o && !axi_bready_i) || axi_bvalid_o);
    holds_its_data: assert (!$past(axi_rvalid_o && !axi_rready_i) ||
                            (axi_rvalid_o && $stable(axi_rdata_o)));
  end
end

// What ties the bridge's state to the master's, so that induction goes through.
always @* begin
  if (started) begin
    assert ($onehot({idle_q, axi_awready_o, axi_arready_o, axi_wready_o, axi_bvalid_o, read_step_q,
                     axi_rvalid_o}));
    assert (writing == (axi_wready_o || axi_bvalid_o));
    assert (reading == (read_step_q != 0 || axi_rvalid_o));
    assert (!(axi_wready_o || reading) || (beats_due == beats_left_q + 5'd1 && id_q == id_due));
    assert ((!axi_awready_o || write_waits) && (!axi_arready_o || read_waits));
    assert (writes_ahead == 0 || (read_waits && !axi_awready_o && (wrote_last_q || axi_arready_o)));
    assert (reads_ahead == 0 || (write_waits && !axi_arready_o && (!wrote_last_q || axi_awready_o)));
    assert (!axi_awready_o || wrote_last_q);
    assert (!axi_arready_o || !wrote_last_q);
  end
end
