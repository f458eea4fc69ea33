// Tells what is plugged into a PS/2 channel by watching Linux ask. The identify command gets an
// acknowledgement and then an ID, which starts with AB or AC from a keyboard and is 00, 03 or 04
// from a mouse. Nothing shows an unplugging until a byte that is sent goes unanswered.
module ps2_identity (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic       sent_i,
  input  logic [7:0] sent_byte_i,
  input  logic       unanswered_i,
  input  logic       received_i,
  input  logic [7:0] received_byte_i,
  output logic       keyboard_o,
  output logic       mouse_o
);
  localparam logic [7:0] Identify = 8'hF2, Acknowledge = 8'hFA;

  logic asked_q, acknowledged_q;

  always_ff @(posedge clk_i) begin
    if (received_i && asked_q && received_byte_i == Acknowledge) begin
      asked_q        <= 1'b0;
      acknowledged_q <= 1'b1;
    end
    if (received_i && acknowledged_q) begin
      acknowledged_q <= 1'b0;
      keyboard_o     <= received_byte_i == 8'hAB || received_byte_i == 8'hAC;
      mouse_o        <= received_byte_i == 8'h00 || received_byte_i == 8'h03 ||
                        received_byte_i == 8'h04;
    end
    if (sent_i) begin
      asked_q        <= sent_byte_i == Identify;
      acknowledged_q <= 1'b0;
    end
    if (!rst_ni || unanswered_i) begin
      asked_q        <= 1'b0;
      acknowledged_q <= 1'b0;
      keyboard_o     <= 1'b0;
      mouse_o        <= 1'b0;
    end
  end
endmodule
