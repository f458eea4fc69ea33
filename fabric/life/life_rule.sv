// Any rule, two clocks after the counts of the three columns of each cell's 3x3 block: three LUTs a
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

  // The sum modulo 8. The high bit of its own column tells 8 and 9 from 0 and 1.
  logic               summed_q;
  logic [TagBits-1:0] summed_tag_q;
  logic [Lanes-1:0]   twos, fours, alive_q, twos_q, fours_q, crowded_q;
  logic [Half-1:0]    odd_q, west_ones_q, own_ones_q, east_ones_q;  // the upper half's wait a clock

  life_sum #(.Lanes(Lanes)) u_sum (
    .west_ones_i, .west_twos_i, .own_ones_i, .own_twos_i, .east_ones_i, .east_twos_i,
    .twos_o(twos), .fours_o(fours)
  );

  always_ff @(posedge clk_i) begin
    summed_q <= valid_i;
    if (valid_i) begin
      summed_tag_q <= tag_i;
      alive_q      <= cells_i;
      odd_q        <= west_ones_i[Half-1:0] ^ own_ones_i[Half-1:0] ^ east_ones_i[Half-1:0];
      west_ones_q  <= west_ones_i[Lanes-1:Half];
      own_ones_q   <= own_ones_i[Lanes-1:Half];
      east_ones_q  <= east_ones_i[Lanes-1:Half];
      twos_q       <= twos;
      fours_q      <= fours;
      crowded_q    <= own_twos_i;
    end
  end

  // Whether the trees round a cell are enough for its squirrel, or for the birth of one.
  // `enough_if_few` judges sums of 0 to 3. A tree makes 0 impossible, so that case stands for 4.
  logic [Half-1:0] tree, two, four, need_2, need_3, need_4;

  (* keep *) logic [Half-1:0] enough_if_few, plenty;

  assign tree          = alive_q[Half-1:0];
  assign two           = twos_q[Half-1:0];
  assign four          = fours_q[Half-1:0];
  assign need_2        = ~alive_q[Lanes-1:Half] & {Half{|squirrel_need_i}};
  assign need_3        = ~alive_q[Lanes-1:Half] & {Half{squirrel_need_i[1]}};
  assign need_4        = ~alive_q[Lanes-1:Half] & {Half{&squirrel_need_i}};
  assign enough_if_few = (~need_2 & ((~tree & odd_q & ~two) | (tree & ~odd_q & two))) |
                         (~need_3 & two & ~(tree ^ odd_q)) |
                         (~need_4 & ((~tree & odd_q & two) | (tree & ~odd_q & ~two)));
  assign plenty        = (four & (~tree | odd_q | two)) | (~four & ~two & crowded_q[Half-1:0]);

  logic [Lanes-1:0] cells_q, ones_q, sum_twos_q, sum_fours_q, sum_crowded_q;

  always_ff @(posedge clk_i) begin
    valid_o <= summed_q;
    if (summed_q) begin
      tag_o         <= summed_tag_q;
      cells_q       <= alive_q;
      ones_q        <= {two_species_i ? enough_if_few | plenty
                                      : west_ones_q ^ own_ones_q ^ east_ones_q, odd_q};
      sum_twos_q    <= twos_q;
      sum_fours_q   <= fours_q;
      sum_crowded_q <= crowded_q;
    end
  end

  logic [Lanes-1:0] born_on_8, lives_on_7, lives_on_8, for_8_9, for_ends, for_2_3, for_4_5, for_6_7;

  assign born_on_8  = {{Half{tables_i[26]}}, {Half{tables_i[8]}}};
  assign lives_on_7 = {{Half{tables_i[34]}}, {Half{tables_i[16]}}};
  assign lives_on_8 = {{Half{tables_i[35]}}, {Half{tables_i[17]}}};
  assign for_8_9    = (ones_q & lives_on_8) |
                      (~ones_q & ((cells_q & lives_on_7) | (~cells_q & born_on_8)));

  life_lookup #(.Lanes(Lanes)) u_lookup (
    .tables_i, .cells_i(cells_q), .ones_i(ones_q), .crowded_i(sum_crowded_q), .for_8_9_i(for_8_9),
    .for_ends_o(for_ends), .for_2_3_o(for_2_3), .for_4_5_o(for_4_5), .for_6_7_o(for_6_7)
  );

  assign cells_o = (~sum_fours_q & ((~sum_twos_q & for_ends) | (sum_twos_q & for_2_3))) |
                   (sum_fours_q & ((~sum_twos_q & for_4_5) | (sum_twos_q & for_6_7)));
endmodule
