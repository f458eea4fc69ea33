// Asks for a task's source, in bursts of up to 32 beats. Sources are always read upwards in memory:
// the stepper makes the flips by walking the strip backwards. A scaled row is simply read again.
module draw_fetcher (
  input  logic        clk_i,
  input  logic        rst_ni,

  input  logic        start_i,      // only while not busy_o; the rest is as in draw_decoder
  output logic        busy_o,
  input  logic [25:0] source_i,
  input  logic [15:0] stride_i,
  input  logic [8:0]  last_beat_i,
  input  logic [3:0]  runs_i,
  input  logic [6:0]  scale_i,
  input  logic [5:0]  phase_i,

  output logic        request_o,
  output logic [23:0] address_o,
  output logic [5:0]  count_o,
  input  logic        granted_i,
  output logic        fault_o       // the request leaves the window, and must not be granted
);
  logic [25:0] row_q, at_q;
  logic [15:0] stride_q;
  logic [8:0]  last_beat_q, rest_q;  // rest_q: beats left in the run, less one
  logic [3:0]  runs_q;
  logic [6:0]  scale_q, repeats_q;

  logic splits;
  assign splits = rest_q[8:5] != 4'd0;

  always_ff @(posedge clk_i) begin
    if (granted_i) request_o <= 1'b0;
    if (!busy_o) begin
      if (start_i) begin
        busy_o      <= runs_i != 4'd0;
        row_q       <= source_i;
        at_q        <= source_i;
        stride_q    <= stride_i;
        last_beat_q <= last_beat_i;
        rest_q      <= last_beat_i;
        runs_q      <= runs_i;
        scale_q     <= scale_i;
        repeats_q   <= scale_i - {1'b0, phase_i};
      end
    end else if (!fault_o && (!request_o || granted_i)) begin
      request_o <= 1'b1;
      fault_o   <= at_q[25:24] != 2'd0 || (&at_q[23:5] && (splits || rest_q[4:0] > ~at_q[4:0]));
      address_o <= at_q[23:0];
      count_o   <= splits ? 6'd32 : {1'b0, rest_q[4:0]} + 6'd1;
      if (splits) begin
        at_q   <= at_q + 26'd32;
        rest_q <= rest_q - 9'd32;
      end else begin
        rest_q <= last_beat_q;
        runs_q <= runs_q - 4'd1;
        busy_o <= runs_q != 4'd1;
        if (repeats_q == 7'd1) begin
          repeats_q <= scale_q;
          row_q     <= row_q + {10'd0, stride_q};
          at_q      <= row_q + {10'd0, stride_q};
        end else begin
          repeats_q <= repeats_q - 7'd1;
          at_q      <= row_q;
        end
      end
    end
    if (!rst_ni) begin
      busy_o    <= 1'b0;
      request_o <= 1'b0;
      fault_o   <= 1'b0;
    end
  end
endmodule
