# Each script boots a virtual board of its own.
BOARD_TEST_PACKAGES := netpbm parallel procps
BOARD_RESULTS := $(patsubst %,$(B)/%.result,\
    $(filter $(ONLY:%/=%)%,$(sort $(wildcard tests/board/*_test.sh))))

.PHONY: test-board test-board-built board-test-tools
test-board: ## boot the virtual board and test on it (ONLY=tests/board/play_test.sh for one)
	@tools/need-packages $(PLAY_PACKAGES) $(RTL_PACKAGES) $(TEST_PACKAGES) $(BOARD_PACKAGES) \
	    $(VIRTUAL_BOARD_PACKAGES) $(BOARD_TEST_PACKAGES)
	@$(MAKE) virtual-board programs rtl board-test-tools
	@$(MAKE) test-board-built

test-board-built: $(BOARD_RESULTS)
	@tests/support/summarise $^

$(BOARD_RESULTS): $(B)/%.result: % always
	@tests/support/run-one $(B) $< $@

board-test-tools: arm-programs
	@$(MAKE) VARIANT=arm build/arm/tests/board/plug-in

build/arm/tests/board/plug-in: $(call objects,tests/board/plug_in.c)
	$(link)

# The games with a probe round them, for tests/bench/arm.sh.
PROBED_GAMES := $(GAMES:%=build/arm/tests/board/probed/%)
.PHONY: arm-bench-tools probed-games
arm-bench-tools:
	@tools/need-packages $(PLAY_PACKAGES) $(BOARD_PACKAGES) $(VIRTUAL_BOARD_PACKAGES)
	@$(MAKE) virtual-board
	@$(MAKE) VARIANT=arm probed-games

probed-games: $(PROBED_GAMES)
$(PROBED_GAMES): build/arm/tests/board/probed/%: $(call objects,tests/board/frame_probe.c) \
    $$(call objects,$$(call sources,userspace/games/$$*)) $(LIBRARY)
	$(link) -Wl,--wrap=fab_uio_port_open,--wrap=fab_console_end_frame
