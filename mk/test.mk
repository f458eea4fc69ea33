# Tests are found by name: tests/**/NAME_test.c is a Check suite, and NAME_test.sh a script.
# The other C files of a suite's folder are linked into it. tests/board/ is for `make test-board`.

TEST_PACKAGES := check jq
ONLY ?= tests
find_tests = $(sort $(shell find $(ONLY) -name '*_test.$(1)' -not -path 'tests/board/*'))
C_TESTS := $(patsubst %.c,$(B)/%,$(call find_tests,c))
SHELL_TESTS := $(call find_tests,sh)
TEST_RESULTS := $(C_TESTS:%=%.result) $(SHELL_TESTS:%.sh=$(B)/%.sh.result)

.PHONY: test test-built test-tools sanitized
test: ## install what testing needs, build and run the tests (ONLY=tests/life for some)
	@tools/need-packages $(PLAY_PACKAGES) $(RTL_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) programs rtl sanitized test-tools
	@$(MAKE) test-built

# Runs tests on what is already built.
test-built: $(TEST_RESULTS)
	@tests/support/summarise $^

# Modules add the programs that their test scripts call.
test-tools:

sanitized: $(GENERATED)/registers.stamp
	@$(MAKE) VARIANT=sanitize CFLAGS='-O1 -g1' programs

test_helpers = $(filter-out %_test.c,$(wildcard tests/support/*.c $(dir $(1))*.c))
$(B)/obj/tests/%.o: INCLUDES += -Itests -Iuserspace/games
$(C_TESTS): $(B)/%: $(B)/obj/%.o $$(call objects,$$(call test_helpers,$$*)) $(LIBRARY) \
    | $(SHARE)/common
	$(link) $(shell $(PKG_CONFIG) --libs check)

.PHONY: $(TEST_RESULTS)
$(C_TESTS:%=%.result): %.result: %
	@tests/support/run-one $(B) $< $@

$(SHELL_TESTS:%.sh=$(B)/%.sh.result): $(B)/%.result: %
	@tests/support/run-one $(B) $< $@
