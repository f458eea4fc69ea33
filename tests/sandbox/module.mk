# The suites drive the game through a session, with no console round it.
$(patsubst %.c,$(B)/%,$(wildcard tests/sandbox/*_test.c)): \
    $(call objects,$(filter-out %/main.c,$(call sources,userspace/games/sandbox)))

.PHONY: sandbox-test-tools
test-tools: sandbox-test-tools
sandbox-test-tools: sanitized platformer-test-tools
	@$(MAKE) VARIANT=sanitize CFLAGS='-O1 -g1' build/sanitize/tests/sandbox/soak_test
