# A game on rtl spends nearly all its time in this core.
RTL_CXXFLAGS_draw := -O3
