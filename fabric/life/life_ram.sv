// A block RAM with one port for writing and one for reading. Nothing here reads a word in the clock
// that writes it.
module life_ram #(
  parameter int unsigned Width       = 64,
  parameter int unsigned AddressBits = 9
) (
  input  logic                   clk_i,
  input  logic                   write_i,
  input  logic [AddressBits-1:0] write_address_i,
  input  logic [Width-1:0]       write_data_i,
  input  logic                   read_i,
  input  logic [AddressBits-1:0] read_address_i,
  output logic [Width-1:0]       read_data_o  // a clock later; it holds while read_i is low
);
  (* no_rw_check, ramstyle = "no_rw_check, M10K" *) logic [Width-1:0] words[2**AddressBits];

  always_ff @(posedge clk_i) begin
    if (write_i) words[write_address_i] <= write_data_i;
    if (read_i) read_data_o <= words[read_address_i];
  end
endmodule
