// The tables of an engine's four lanes: 384 rows each, of a value for each of two actions. That is
// exactly three M10Ks an action. A row that is updated as it comes out shows the new value.
module qlearn_table (
  input  logic        clk_i,
  input  logic [1:0]  read_lane_i,
  input  logic [8:0]  read_row_i,
  output logic [8:0]  row_o,           // a clock later: the row that is coming out
  output logic [31:0] stored_o,        // and its values

  input  logic [1:0]  write_i,         // a bit an action
  input  logic [1:0]  write_lane_i,    // never the lane that is being read
  input  logic [8:0]  write_row_i,
  input  logic [31:0] write_values_i,

  input  logic [1:0]  update_i,        // the writes that the row coming out must not miss
  input  logic [8:0]  update_row_i,
  input  logic [15:0] update_value_i
);
  always_ff @(posedge clk_i) row_o <= read_row_i;

  genvar action, bank;
  generate
    for (action = 0; action < 2; action++) begin : gen_action
      logic [47:0] banks;
      (* keep *) logic [1:0] source;
      for (bank = 0; bank < 3; bank++) begin : gen_bank
        (* ramstyle = "M10K, no_rw_check" *) logic [15:0] values[512];
        logic [15:0] value_q;
        always_ff @(posedge clk_i) begin
          if (write_i[action] && write_row_i[8:7] == bank) begin
            values[{write_row_i[6:0], write_lane_i}] <= write_values_i[16*action+:16];
          end
          value_q <= values[{read_row_i[6:0], read_lane_i}];
        end
        assign banks[16*bank+:16] = value_q;
      end
      // As one choice of four, each bit is a single LUT.
      assign source = update_i[action] && update_row_i == row_o ? 2'd3 : row_o[8:7];
      assign stored_o[16*action+:16] = source[1] ? (source[0] ? update_value_i : banks[47:32]) :
                                                   (source[0] ? banks[31:16] : banks[15:0]);
    end
  endgenerate
endmodule
