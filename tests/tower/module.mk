# The suites drive the game through a session, with no console round it.
$(patsubst %.c,$(B)/%,$(wildcard tests/tower/*_test.c)): \
    $(call objects,$(filter-out %/main.c,$(call sources,userspace/games/tower)))
