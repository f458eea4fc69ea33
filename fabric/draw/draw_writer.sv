// Sends one strip to the target while the other is drawn, and leaves the background behind it.
// A job begins with both being cleared. A word is 8 pixels, and so two beats.
`include "draw_registers.svh"

module draw_writer (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [23:0] target_i,       // in beats; taken during reset

  output logic        ready_o,        // the first clearing is over
  output logic        idle_o,
  input  logic        flush_i,        // swaps the strips

  output logic        drawn_strip_o,
  output logic        read_o,         // from the other strip; the pixels then stay
  output logic [9:0]  read_word_o,
  output logic        upper_o,        // which half of them is being sent
  output logic [1:0]  clear_o,        // a bit for each strip
  output logic [9:0]  clear_word_o,

  output logic        request_o,
  output logic [23:0] address_o,
  input  logic        taken_i
);
  localparam logic [9:0] Words = `FAB_DRAW_STRIP_ROWS * `FAB_DRAW_WIDTH / 8;

  logic priming_q;

  assign read_o = priming_q || (taken_i && upper_o);

  always_ff @(posedge clk_i) begin
    clear_word_o <= read_word_o;
    if (!rst_ni) begin
      ready_o       <= 1'b0;
      idle_o        <= 1'b0;
      priming_q     <= 1'b0;
      drawn_strip_o <= 1'b0;
      read_word_o   <= 10'd0;
      upper_o       <= 1'b0;
      clear_o       <= 2'b00;
      request_o     <= 1'b0;
      address_o     <= target_i;
    end else if (!ready_o) begin
      clear_o     <= 2'b11;
      read_word_o <= read_word_o + 10'd1;
      ready_o     <= read_word_o == Words;
      idle_o      <= read_word_o == Words;
    end else if (idle_o) begin
      clear_o <= 2'b00;
      if (flush_i) begin
        idle_o        <= 1'b0;
        priming_q     <= 1'b1;
        drawn_strip_o <= !drawn_strip_o;
        read_word_o   <= 10'd0;
      end
    end else begin
      priming_q <= 1'b0;
      clear_o   <= {read_o && !drawn_strip_o, read_o && drawn_strip_o};
      if (priming_q) request_o <= 1'b1;
      if (read_o) read_word_o <= read_word_o + 10'd1;
      if (taken_i) begin
        upper_o   <= !upper_o;
        address_o <= address_o + 24'd1;
        if (upper_o && read_word_o == Words) begin
          request_o <= 1'b0;
          idle_o    <= 1'b1;
        end
      end
    end
  end
endmodule
