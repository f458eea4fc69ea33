// The segments of a decimal digit, a in bit 0 to g in bit 6, low when lit. 10 to 15 are blank.
module seven_segments (
  input  logic [3:0] digit_i,
  output logic [6:0] segments_no
);
  always_comb begin
    case (digit_i)
      4'd0:    segments_no = ~7'b0111111;
      4'd1:    segments_no = ~7'b0000110;
      4'd2:    segments_no = ~7'b1011011;
      4'd3:    segments_no = ~7'b1001111;
      4'd4:    segments_no = ~7'b1100110;
      4'd5:    segments_no = ~7'b1101101;
      4'd6:    segments_no = ~7'b1111101;
      4'd7:    segments_no = ~7'b0000111;
      4'd8:    segments_no = ~7'b1111111;
      4'd9:    segments_no = ~7'b1101111;
      default: segments_no = ~7'b0000000;
    endcase
  end
endmodule
