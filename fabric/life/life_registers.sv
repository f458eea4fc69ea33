// The Life core's own registers, and what follows from them alone.
`include "life_registers.svh"

module life_registers #(
  parameter int unsigned Stages    = 34,
  parameter int unsigned FixedRule = 0
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        reg_write_i,
  input  logic [11:0] reg_addr_i,
  input  logic [31:0] reg_wdata_i,
  output logic [31:0] reg_rdata_o,

  output logic        soup_o,
  output logic        target_o,
  output logic        wrap_o,
  output logic [14:0] width_o,
  output logic [14:0] height_o,
  output logic        two_species_o,
  output logic [35:0] tables_o,  // see life_rule
  output logic [1:0]  squirrel_need_o,
  output logic [31:0] generations_o,
  output logic [31:0] seed_o,
  output logic [16:0] density_o,
  output logic [7:0]  status_o,  // of a job with these values

  input  logic [28:0] population_i,
  input  logic [28:0] trees_i,
  input  logic [28:0] squirrels_i
);
  localparam int unsigned Smallest = `FAB_LIFE_SMALLEST_SIDE, Largest = `FAB_LIFE_LARGEST_SIDE;
  localparam logic [8:0]  TreeSurvival = 9'b0_0000_1100;
  // In a squirrel's lanes an odd sum stands for trees enough.
  localparam logic [17:0] SquirrelTable = {9'b1_0101_0101, 9'b0_1010_1000};

  logic [31:0] command_q, size_q, rule_q, generations_q, density_q, rule;
  logic [17:0] table_q;
  logic        bad_width_q, bad_height_q, bad_rule_q;

  always_ff @(posedge clk_i) begin
    if (reg_write_i && reg_addr_i == `FAB_LIFE_COMMAND) command_q <= reg_wdata_i;
    if (reg_write_i && reg_addr_i == `FAB_LIFE_SIZE) size_q <= reg_wdata_i;
    if (reg_write_i && reg_addr_i == `FAB_LIFE_RULE) rule_q <= reg_wdata_i;
    if (reg_write_i && reg_addr_i == `FAB_LIFE_GENERATIONS) generations_q <= reg_wdata_i;
    if (reg_write_i && reg_addr_i == `FAB_LIFE_SEED) seed_o <= reg_wdata_i;
    if (reg_write_i && reg_addr_i == `FAB_LIFE_DENSITY) density_q <= reg_wdata_i;
    if (!rst_ni) begin
      command_q     <= 32'd0;
      size_q        <= 32'd0;
      rule_q        <= 32'd0;
      generations_q <= 32'd0;
      seed_o        <= 32'd0;
      density_q     <= 32'd0;
    end
  end

  always_comb begin
    case (reg_addr_i)
      `FAB_LIFE_COMMAND:     reg_rdata_o = command_q;
      `FAB_LIFE_SIZE:        reg_rdata_o = size_q;
      `FAB_LIFE_RULE:        reg_rdata_o = rule_q;
      `FAB_LIFE_GENERATIONS: reg_rdata_o = generations_q;
      `FAB_LIFE_SEED:        reg_rdata_o = seed_o;
      `FAB_LIFE_DENSITY:     reg_rdata_o = density_q;
      `FAB_LIFE_POPULATION:  reg_rdata_o = {3'd0, population_i};
      `FAB_LIFE_TREES:       reg_rdata_o = {3'd0, trees_i};
      `FAB_LIFE_SQUIRRELS:   reg_rdata_o = {3'd0, squirrels_i};
      `FAB_LIFE_FIXED_RULE:  reg_rdata_o = FixedRule[31:0];
      `FAB_LIFE_STAGES:      reg_rdata_o = Stages[31:0];
      default:               reg_rdata_o = 32'd0;
    endcase
  end

  logic [15:0] width, height;
  logic [8:0]  birth;
  logic        unused_rule;

  assign rule            = FixedRule != 0 ? FixedRule[31:0] : rule_q;
  assign unused_rule     = ^rule[31:23];
  assign width           = size_q[`FAB_LIFE_SIZE_WIDTH];
  assign height          = size_q[`FAB_LIFE_SIZE_HEIGHT];
  assign birth           = rule[`FAB_LIFE_RULE_BIRTH];
  assign soup_o          = command_q[`FAB_LIFE_COMMAND_SOUP];
  assign target_o        = command_q[`FAB_LIFE_COMMAND_TARGET];
  assign wrap_o          = command_q[`FAB_LIFE_COMMAND_WRAP] && !soup_o;
  assign width_o         = width[14:0];
  assign height_o        = height[14:0];
  assign two_species_o   = rule[`FAB_LIFE_RULE_TWO_SPECIES];
  assign squirrel_need_o = rule[`FAB_LIFE_RULE_SQUIRREL_NEED];
  assign generations_o   = soup_o ? 32'd0 : generations_q;
  assign density_o       = density_q[16:0];

  // The largest side is a power of two, and the smallest is below four.
  function automatic logic out_of_range(input logic [15:0] side);
    out_of_range = (side[15:2] == 14'd0 && side[1:0] < Smallest[1:0]) ||
                   (side[15:$clog2(Largest)] != 2'd0 && side != Largest[15:0]);
  endfunction

  always_ff @(posedge clk_i) begin
    table_q      <= two_species_o ? {TreeSurvival, 9'd2 << rule[`FAB_LIFE_RULE_TREE_BIRTH]}
                                  : {rule[`FAB_LIFE_RULE_SURVIVE], birth};
    tables_o     <= {two_species_o ? SquirrelTable : table_q, table_q};
    bad_width_q  <= out_of_range(width);
    bad_height_q <= out_of_range(height);
    bad_rule_q   <= birth[0] || rule_q != rule;
    status_o     <= bad_width_q || bad_height_q ? `FAB_LIFE_ERROR_SIZE :
                    bad_rule_q ? `FAB_LIFE_ERROR_RULE : 8'd0;
  end
endmodule
