// The size of the Q-learning core.

// There are 2^n engines. Each runs four lanes, makes one update a clock, and takes six M10Ks.
`ifdef FAB_BUILD_QLEARN
`define QLEARN_ENGINE_BITS 4
`else
`define QLEARN_ENGINE_BITS 3
`endif
