# The suites drive the game's rules directly. One of them also runs under the sanitizers.
$(patsubst %.c,$(B)/%,$(wildcard tests/platformer/*_test.c)): $(call objects, \
    $(filter-out %/main.c,$(wildcard userspace/games/platformer/*.c)) \
    $(call sources,userspace/games/platformer/rules))

.PHONY: platformer-test-tools
test-tools: platformer-test-tools
platformer-test-tools: sanitized
	@$(MAKE) VARIANT=sanitize CFLAGS='-O1 -g1' build/sanitize/tests/platformer/soak_test
