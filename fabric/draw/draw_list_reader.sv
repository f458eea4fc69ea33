// Keeps a queue of the command list's beats filled, with one burst in flight at a time.
module draw_list_reader (
  input  logic         clk_i,
  input  logic         rst_ni,
  input  logic [23:0]  list_i,        // addresses and lengths count beats; taken during reset
  input  logic [24:0]  list_beats_i,

  output logic         request_o,
  output logic [23:0]  address_o,
  output logic [6:0]   count_o,
  input  logic         granted_i,
  output logic         expecting_o,   // beats of the burst are still to come
  input  logic         arrived_i,
  input  logic [127:0] data_i,

  output logic         valid_o,
  output logic [127:0] beat_o,
  input  logic         pop_i,
  output logic         ended_o        // the whole list has been taken
);
  logic [24:0] unasked_q;
  logic [6:0]  due_q;
  logic [8:0]  queued;

  fifo #(.Width(128), .DepthBits(8)) u_queue (
    .clk_i, .rst_ni, .push_i(arrived_i), .data_i, .valid_o, .data_o(beat_o), .pop_i,
    .count_o(queued)
  );

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      address_o   <= list_i;
      unasked_q   <= list_beats_i;
      request_o   <= 1'b0;
      expecting_o <= 1'b0;
      ended_o     <= 1'b0;
    end else if (expecting_o) begin
      if (arrived_i) begin
        due_q       <= due_q - 7'd1;
        expecting_o <= due_q != 7'd1;
      end
    end else if (request_o) begin
      if (granted_i) begin
        request_o   <= 1'b0;
        expecting_o <= 1'b1;
        due_q       <= count_o;
        address_o   <= address_o + 24'd64;
        unasked_q   <= unasked_q - {18'd0, count_o};
      end
    end else if (unasked_q == 25'd0) begin
      ended_o <= queued == 9'd0;
    end else if (queued[8:7] == 2'd0) begin
      request_o <= 1'b1;
      count_o   <= unasked_q[24:6] != 19'd0 ? 7'd64 : {1'b0, unasked_q[5:0]};
    end
  end
endmodule
