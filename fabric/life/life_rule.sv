// Any rule, two clocks after the counts of the three columns of each cell's 3x3 block: four LUTs a
// cell add them up, and six look the sum up in a table.
//
// Each half of the lanes has a table of 18 bits, with the births in its low half. With two species
// the upper lanes hold the squirrels of the lower lanes' cells. Their rule does not ask whether the
// sum is odd, so that bit says whether there are trees enough.
module life_rule #(
  parameter int unsigned Lanes   = 32,
  parameter int unsigned TagBits = 3    // carried along with the cells
) (
  input  logic               clk_i,
  input  logic               rst_ni,
  input  logic               two_species_i,
  input  logic [35:0]        tables_i,
  input  logic [1:0]         squirrel_need_i,  // one less than the trees that a birth needs

  input  logic               valid_i,
  input  logic [TagBits-1:0] tag_i,
  input  logic [Lanes-1:0]   cells_i,
  input  logic [Lanes-1:0]   west_ones_i,
  input  logic [Lanes-1:0]   west_twos_i,
  input  logic [Lanes-1:0]   own_ones_i,
  input  logic [Lanes-1:0]   own_twos_i,
  input  logic [Lanes-1:0]   east_ones_i,
  input  logic [Lanes-1:0]   east_twos_i,

  output logic               valid_o,
  output logic [TagBits-1:0] tag_o,
  output logic [Lanes-1:0]   cells_o
);
  localparam int unsigned Half = Lanes / 2;

  function automatic logic [Lanes-1:0] most(input logic [Lanes-1:0] a, input logic [Lanes-1:0] b,
                                            input logic [Lanes-1:0] c);
    most = (a & b) | (c & (a | b));
  endfunction

  function automatic logic [Lanes-1:0] pick(input logic [Lanes-1:0] choice,
                                            input logic [Lanes-1:0] if_clear,
                                            input logic [Lanes-1:0] if_set);
    pick = if_clear ^ (choice & (if_clear ^ if_set));
  endfunction

  // The sum modulo 8. Its own column's high bit tells 8 and 9 from 0 and 1.
  logic               summed_q;
  logic [TagBits-1:0] summed_tag_q;
  logic [Lanes-1:0]   carry, odd_twos;
  logic [Lanes-1:0]   alive_q, ones_q, twos_q, fours_q, crowded_q;

  assign carry    = most(west_ones_i, own_ones_i, east_ones_i);
  assign odd_twos = west_twos_i ^ own_twos_i ^ east_twos_i;

  always_ff @(posedge clk_i) begin
    summed_q <= valid_i && rst_ni;
    if (valid_i) begin
      summed_tag_q <= tag_i;
      alive_q      <= cells_i;
      ones_q       <= west_ones_i ^ own_ones_i ^ east_ones_i;
      twos_q       <= odd_twos ^ carry;
      fours_q      <= most(west_twos_i, own_twos_i, east_twos_i) ^ (odd_twos & carry);
      crowded_q    <= own_twos_i;
    end
  end

  // Whether the trees round a cell are enough for its squirrel, or for the birth of one.
  logic [Half-1:0] tree, odd, two, four, need_2, need_3, need_4, enough;

  // The answer for sums of 0 to 3. A tree makes 0 impossible, so that case stands for a sum of 4.
  (* keep *) logic [Half-1:0] enough_if_few;

  assign tree   = alive_q[Half-1:0];
  assign odd    = ones_q[Half-1:0];
  assign two    = twos_q[Half-1:0];
  assign four   = fours_q[Half-1:0];
  assign need_2 = ~alive_q[Lanes-1:Half] & {Half{|squirrel_need_i}};
  assign need_3 = ~alive_q[Lanes-1:Half] & {Half{squirrel_need_i[1]}};
  assign need_4 = ~alive_q[Lanes-1:Half] & {Half{&squirrel_need_i}};

  assign enough_if_few = (~need_2 & ((~tree & odd & ~two) | (tree & ~odd & two))) |
                         (~need_3 & two & ~(tree ^ odd)) |
                         (~need_4 & ((~tree & odd & two) | (tree & ~odd & ~two)));
  assign enough = enough_if_few | (four & (~tree | odd | two)) | (~four & ~two & crowded_q[Half-1:0]);

  logic [Lanes-1:0] cell_q, sum_ones_q, sum_twos_q, sum_fours_q, sum_crowded_q;

  always_ff @(posedge clk_i) begin
    valid_o <= summed_q && rst_ni;
    if (summed_q) begin
      tag_o         <= summed_tag_q;
      cell_q        <= alive_q;
      sum_ones_q    <= {two_species_i ? enough : ones_q[Lanes-1:Half], odd};
      sum_twos_q    <= twos_q;
      sum_fours_q   <= fours_q;
      sum_crowded_q <= crowded_q;
    end
  end

  function automatic logic [Lanes-1:0] entry(input logic low, input logic high);
    entry = {{Half{high}}, {Half{low}}};
  endfunction

  // The outcome for each pair of sums. A live cell's sum is one more than its neighbours.
  (* keep *) logic [Lanes-1:0] for_0_1_8_9, for_2_3, for_4_5, for_6_7, for_8_9;
  logic [Lanes-1:0] born[1:8];
  logic [Lanes-1:0] lives[0:8];
  logic             unused_birth_on_none;

  assign unused_birth_on_none = tables_i[0] ^ tables_i[18];

  genvar n;
  generate
    for (n = 1; n <= 8; n++) begin : gen_born
      assign born[n] = entry(tables_i[n], tables_i[18+n]);
    end
    for (n = 0; n <= 8; n++) begin : gen_lives
      assign lives[n] = entry(tables_i[9+n], tables_i[27+n]);
    end
  endgenerate

  assign for_2_3 = pick(cell_q, pick(sum_ones_q, born[2], born[3]), pick(sum_ones_q, lives[1], lives[2]));
  assign for_4_5 = pick(cell_q, pick(sum_ones_q, born[4], born[5]), pick(sum_ones_q, lives[3], lives[4]));
  assign for_6_7 = pick(cell_q, pick(sum_ones_q, born[6], born[7]), pick(sum_ones_q, lives[5], lives[6]));
  assign for_8_9 = pick(sum_ones_q, pick(cell_q, born[8], lives[7]), lives[8]);
  assign for_0_1_8_9 = pick(sum_crowded_q, sum_ones_q & pick(cell_q, born[1], lives[0]), for_8_9);
  assign cells_o = pick(sum_fours_q, pick(sum_twos_q, for_0_1_8_9, for_2_3),
                        pick(sum_twos_q, for_4_5, for_6_7));
endmodule
