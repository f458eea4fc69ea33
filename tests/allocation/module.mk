# The games with counter.c round them.
COUNTED_GAMES := $(GAMES:%=$(B)/tests/allocation/%)
test-tools: $(COUNTED_GAMES)
$(COUNTED_GAMES): $(B)/tests/allocation/%: $(call objects,tests/allocation/counter.c) \
    $$(call objects,$$(call sources,userspace/games/$$*)) $(LIBRARY)
	$(link) -Wl,--wrap=fab_run_frame
