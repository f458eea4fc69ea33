// Sets the WM8731 up over I2C at 96 kHz, in the data sheet's order for powering up without a pop.
// If the codec does not acknowledge, it starts again: the board's I2C switch may be turned to the
// HPS for a while.
module codec_setup (
  input  logic clk_i,  // 12.288 MHz
  input  logic rst_ni,
  output logic scl_pull_o,
  output logic sda_pull_o,
  input  logic sda_i,
  output logic ready_o,
  output logic unanswered_o
);
  localparam logic [7:0] WriteAddress = 8'h34;
  localparam logic [3:0] LastCommand  = 4'd9;

  // The bit times of a transfer. Three bytes, each with its acknowledgement, lie between the two.
  localparam logic [4:0] StartSlot = 5'd3, StopSlot = 5'd31;

  logic [3:0]  command_q;
  logic [15:0] command;  // 7 bits of register number, 9 of value
  logic [4:0]  slot_q;
  logic [6:0]  time_q;   // SCL is low for the first half of a slot
  logic [26:0] bits_q;
  logic        refused_q, sda, acknowledging;

  always_comb begin
    case (command_q)
      4'd0:    command = {7'd15, 9'h000};  // reset
      4'd1:    command = {7'd6, 9'h017};   // power: the DAC, but not yet the outputs
      4'd2:    command = {7'd2, 9'h079};   // left headphone at 0 dB
      4'd3:    command = {7'd3, 9'h079};   // right headphone at 0 dB
      4'd4:    command = {7'd4, 9'h012};   // only the DAC reaches the outputs
      4'd5:    command = {7'd5, 9'h000};   // the DAC is not muted
      4'd6:    command = {7'd7, 9'h002};   // I2S, 16 bits, clocks from the fabric
      4'd7:    command = {7'd8, 9'h000};   // 48 kHz from 256 times that
      4'd8:    command = {7'd9, 9'h001};   // active
      default: command = {7'd6, 9'h007};   // power: the outputs too
    endcase
  end

  synchronizer u_sda (.clk_i, .async_i(sda_i), .sync_o(sda));

  assign acknowledging = slot_q == StartSlot + 5'd9 || slot_q == StartSlot + 5'd18 ||
                         slot_q == StartSlot + 5'd27;

  always_ff @(posedge clk_i) begin
    if (!ready_o) {slot_q, time_q} <= {slot_q, time_q} + 12'd1;
    scl_pull_o <= slot_q > StartSlot && !time_q[6];

    if (slot_q == StartSlot && time_q == 7'd64) begin
      sda_pull_o <= 1'b1;
      bits_q     <= {WriteAddress, 1'b1, command[15:8], 1'b1, command[7:0], 1'b1};
      refused_q  <= 1'b0;
    end
    // Zeros follow the bytes, so SDA is low in the last slot, ready for the stop.
    if (slot_q > StartSlot && time_q == 7'd8) begin
      sda_pull_o <= !bits_q[26];
      bits_q     <= bits_q << 1;
    end
    if (acknowledging && time_q == 7'd96 && sda) refused_q <= 1'b1;

    if (slot_q == StopSlot && time_q == 7'd127) begin
      sda_pull_o <= 1'b0;
      command_q  <= refused_q ? 4'd0 : command_q + 4'd1;
      ready_o    <= !refused_q && command_q == LastCommand;
      if (refused_q) unanswered_o <= 1'b1;
    end

    if (!rst_ni) begin
      command_q    <= 4'd0;
      slot_q       <= 5'd0;
      time_q       <= 7'd0;
      scl_pull_o   <= 1'b0;
      sda_pull_o   <= 1'b0;
      ready_o      <= 1'b0;
      unanswered_o <= 1'b0;
    end
  end
endmodule
