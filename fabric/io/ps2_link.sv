// The host's end of a PS/2 cable: bytes in both directions, on the device's clock. A frame is a
// start bit, eight bits from the lowest, odd parity and a stop bit.
module ps2_link (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic       microsecond_i,

  input  logic       send_i,       // held until sending_o
  input  logic [7:0] byte_i,
  output logic       sending_o,
  input  logic       hold_off_i,   // makes the device keep its bytes for now
  output logic [7:0] byte_o,
  output logic       received_o,   // these three last one clock
  output logic       garbled_o,
  output logic       unanswered_o,

  input  logic       clock_i,
  input  logic       data_i,
  output logic       clock_pull_o,
  output logic       data_pull_o
);
  localparam logic [2:0] Idle = 3'd0, Receive = 3'd1, Inhibit = 3'd2, Send = 3'd3, Finish = 3'd4;

  logic [2:0]  state_q;
  logic [9:0]  bits_q;
  logic [3:0]  count_q;
  logic [14:0] quiet_q;  // microseconds since the last edge or step
  logic        clock, data, clock_was_q, fell;

  debouncer #(.Width(2), .Rest(2'b11)) u_pins (
    .clk_i, .rst_ni, .sample_i(microsecond_i), .pins_i({clock_i, data_i}), .steady_o({clock, data})
  );

  assign fell      = clock_was_q && !clock && !clock_pull_o;
  assign byte_o    = bits_q[7:0];
  assign sending_o = state_q == Inhibit || state_q == Send;

  always_ff @(posedge clk_i) begin
    clock_was_q  <= clock;
    received_o   <= 1'b0;
    garbled_o    <= 1'b0;
    unanswered_o <= 1'b0;
    if (microsecond_i) quiet_q <= quiet_q + 15'd1;
    if (fell) begin
      quiet_q <= 15'd0;
      count_q <= count_q + 4'd1;
    end

    case (state_q)
      Idle: begin
        quiet_q      <= 15'd0;
        count_q      <= 4'd0;
        clock_pull_o <= hold_off_i;
        if (fell && !data) begin
          state_q      <= Receive;
          clock_pull_o <= 1'b0;
        end else if (send_i) begin
          state_q      <= Inhibit;
          clock_pull_o <= 1'b1;
          bits_q       <= {1'b1, ~^byte_i, byte_i};
        end
      end
      Receive: begin
        if (fell) bits_q <= {data, bits_q[9:1]};
        if (count_q == 4'd10) begin
          state_q    <= Finish;
          received_o <= bits_q[9] && ^bits_q[8:0];
          garbled_o  <= !(bits_q[9] && ^bits_q[8:0]);
        end else if (quiet_q[9]) begin
          // Half a frame, as a plug goes in or out.
          state_q <= Idle;
        end
      end
      Inhibit: begin
        // The clock stays low for at least 100 us, and the start bit comes before it is let go.
        if (quiet_q[7]) data_pull_o <= 1'b1;
        if (quiet_q[7] && quiet_q[4]) begin
          state_q      <= Send;
          clock_pull_o <= 1'b0;
        end
      end
      Send: begin
        if (fell) begin
          data_pull_o <= !bits_q[0];
          bits_q      <= {1'b1, bits_q[9:1]};
        end
        // The eleventh clock carries the device's acknowledgement. It has 15 ms to begin.
        if ((fell && count_q == 4'd10) || quiet_q[14]) begin
          state_q      <= Finish;
          data_pull_o  <= 1'b0;
          unanswered_o <= !fell || data;
        end
      end
      default: if (clock || quiet_q[9]) state_q <= Idle;
    endcase

    if (!rst_ni) begin
      state_q      <= Idle;
      clock_pull_o <= 1'b0;
      data_pull_o  <= 1'b0;
    end
  end
endmodule
