# The compiler's time grows faster than a function's length, and a pipeline is long.
VERILATOR_FLAGS_life := --output-split-cfuncs 1000
