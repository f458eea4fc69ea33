BENCH_PACKAGES += libpixman-1-dev
LINT_PACKAGES += libpixman-1-dev
DRAW_PEER_SOURCES := $(wildcard tests/bench/draw/*.c)

$(call objects,$(DRAW_PEER_SOURCES)) $(DRAW_PEER_SOURCES:%=build/obj/lint/%.ok): EXTRA_CFLAGS += \
    -Iuserspace/cli $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags pixman-1 sdl2))

$(B)/tests/bench/draw-peers: EXTRA_LIBS += $(shell $(PKG_CONFIG) --libs pixman-1 sdl2)
$(B)/tests/bench/draw-peers: $(call objects,$(DRAW_PEER_SOURCES) userspace/cli/bench-draw/scene.c) \
    $(LIBRARY)
	$(link)

.PHONY: bench-tools
bench-tools: $(B)/tests/bench/draw-peers
