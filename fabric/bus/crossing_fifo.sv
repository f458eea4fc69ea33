// A queue of 16 words from one clock to another, with Gray-coded places. The two resets must
// overlap for a few clocks of the slower side.
module crossing_fifo #(
  parameter int unsigned Width = 8
) (
  input  logic             write_clk_i,
  input  logic             write_rst_ni,
  input  logic             push_i,
  input  logic [Width-1:0] data_i,
  output logic             room_o,   // for four more words, so that a pipeline may stop late

  input  logic             read_clk_i,
  input  logic             read_rst_ni,
  input  logic             pop_i,
  output logic [Width-1:0] data_o,   // after a pop: the word, unless there was none
  output logic             valid_o   // after a pop: whether there was one
);
  (* ramstyle = "MLAB, no_rw_check" *) logic [Width-1:0] words[16];
  logic [4:0] write_q, write_gray_q, write_gray_seen, write_next;
  logic [4:0] read_q, read_gray_q, read_gray_seen, read_next, read_seen_q;
  logic [4:0] used;
  logic       empty;

  synchronizer #(.Width(5)) u_read_place (
    .clk_i(write_clk_i), .async_i(read_gray_q), .sync_o(read_gray_seen)
  );
  synchronizer #(.Width(5)) u_write_place (
    .clk_i(read_clk_i), .async_i(write_gray_q), .sync_o(write_gray_seen)
  );

  assign write_next = write_q + 5'd1;
  assign used       = write_q - read_seen_q;

  always_ff @(posedge write_clk_i) begin
    if (push_i) words[write_q[3:0]] <= data_i;
  end

  always_ff @(posedge write_clk_i) begin
    read_seen_q <= {read_gray_seen[4], ^read_gray_seen[4:3], ^read_gray_seen[4:2],
                    ^read_gray_seen[4:1], ^read_gray_seen};
    room_o      <= used < 5'd12;
    if (push_i) begin
      write_q      <= write_next;
      write_gray_q <= write_next ^ (write_next >> 1);
    end
    if (!write_rst_ni) begin
      write_q      <= 5'd0;
      write_gray_q <= 5'd0;
      room_o       <= 1'b0;
    end
  end

  assign read_next = read_q + 5'd1;
  assign empty     = read_gray_q == write_gray_seen;

  always_ff @(posedge read_clk_i) begin
    if (pop_i) data_o <= words[read_q[3:0]];
  end

  always_ff @(posedge read_clk_i) begin
    if (pop_i) valid_o <= !empty;
    if (pop_i && !empty) begin
      read_q      <= read_next;
      read_gray_q <= read_next ^ (read_next >> 1);
    end
    if (!read_rst_ni) begin
      read_q      <= 5'd0;
      read_gray_q <= 5'd0;
      valid_o     <= 1'b0;
    end
  end
endmodule
