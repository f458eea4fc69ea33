# Each script boots a virtual board of its own.
BOARD_TEST_PACKAGES := netpbm parallel procps
board_scripts = $(1:%=tests/board/%_test.sh)
# The longest start first, so that the processors finish together.
BOARD_SCRIPTS := $(call board_scripts,play games system menu deploy)
BOARD_SCRIPTS += $(filter-out $(BOARD_SCRIPTS),$(sort $(wildcard tests/board/*_test.sh)))
BOARD_RESULTS := $(patsubst %,$(B)/%.result,$(filter $(ONLY:%/=%)%,$(BOARD_SCRIPTS)))

.PHONY: test-board test-board-built board-test-tools
test-board: ## boot the virtual board and test on it (ONLY=tests/board/play_test.sh for one)
	@tools/need-packages $(PLAY_PACKAGES) $(RTL_PACKAGES) $(TEST_PACKAGES) $(BOARD_PACKAGES) \
	    $(VIRTUAL_BOARD_PACKAGES) $(BOARD_TEST_PACKAGES)
	@$(MAKE) virtual-board programs rtl board-test-tools
	@$(MAKE) test-board-built

test-board-built: $(BOARD_RESULTS)
	@tests/support/summarise $^

# These run no game, so a pass stands until a file outside userspace/games changes.
GAMELESS_SCRIPTS := $(call board_scripts,card drivers parallel system)
INPUTS_all-but-games = find . \( -name build -o -name .git -o -path ./userspace/games \) -prune \
    -o -type f -print0 | sort -z | xargs -0 sha256sum; stat -c %Y build/board/*.stamp

$(BOARD_RESULTS): $(B)/%.result: % always build/fingerprints/all-but-games
	@if [ -n '$(filter $<,$(GAMELESS_SCRIPTS))' ] && [ -z '$(TESTS)' ] && grep -qs ' 0$$' $@ && \
	    cmp -s build/fingerprints/all-but-games $@.inputs; then \
	    echo "  kept  $< (it passed, and nothing that it uses has changed)"; \
	else \
	    rm -f $@.inputs; \
	    tests/support/run-one $(B) $< $@; \
	    [ -n '$(TESTS)' ] || cp build/fingerprints/all-but-games $@.inputs; \
	fi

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

probed-games: $(PROBED_GAMES) build/arm/tests/board/cost
build/arm/tests/board/cost: $(call objects,tests/board/cost.c)
	$(link)

$(PROBED_GAMES): build/arm/tests/board/probed/%: $(call objects,tests/board/frame_probe.c) \
    $$(call objects,$$(call sources,userspace/games/$$*)) $(LIBRARY)
	$(link) -Wl,--wrap=fab_uio_port_open,--wrap=fab_console_end_frame
