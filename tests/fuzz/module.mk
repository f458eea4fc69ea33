# The fuzzer: one program with every target. Games are libraries that it opens, so that their
# names do not clash.

TEST_PACKAGES += clang libclang-rt-dev llvm
FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(shell tests/fuzz/run)

.PHONY: fuzz fuzzer fuzzer-parts
fuzz: ## fuzz each parser for ten minutes (FUZZ_TARGETS="map png" FUZZ_SECONDS=60)
	@tools/need-packages $(PLAY_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) fuzzer
	@$(MAKE) --keep-going $(FUZZ_TARGETS:%=fuzz-with-%)

fuzz-with-%:
	@echo "  FUZZ  $*"
	@tests/fuzz/run $* -max_total_time=$(FUZZ_SECONDS) >build/fuzz/$*.log 2>&1 \
	    || { tail -n 60 build/fuzz/$*.log; exit 1; }

test-tools: fuzzer
fuzzer: $(GENERATED)/registers.stamp
	@$(MAKE) VARIANT=fuzz CFLAGS='-O1 -g1' fuzzer-parts

ifeq ($(VARIANT),fuzz)
fuzzer-parts: $(SHARE)/common $(B)/fuzzer $(GAMES:%=$(B)/games/%.so)

$(B)/fuzzer: $(call objects,$(call sources,tests/fuzz) \
    $(filter-out userspace/lib/game/%,$(call sources,userspace/lib userspace/sim/model)))
	$(link) -fsanitize=fuzzer -rdynamic

$(GAMES:%=$(B)/games/%.so): $(B)/games/%.so: $$(call objects,$$(call sources,userspace/games/$$*))
	$(link) -shared

# Tracing comparisons is slow, and helps only where bytes of the input are compared.
$(addprefix $(B)/obj/,tests/%.o userspace/games/%.o userspace/sim/%.o \
    $(foreach part,body draw sound text ui,userspace/lib/$(part)/%.o)): \
    TARGET_FLAGS += -fno-sanitize-coverage=trace-cmp
# These see only cells and numbers, and would take most of the time. `make soak` checks them.
$(B)/obj/userspace/sim/model/life/kernel_%.o $(B)/obj/userspace/sim/model/qlearn/by_%.o: \
    TARGET_FLAGS :=
endif
