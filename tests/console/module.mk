TEST_PACKAGES += xvfb xdotool imagemagick sox

$(B)/tests/console/probe/probe: $(B)/obj/tests/console/probe/probe.o $(LIBRARY) | $(SHARE)/common
	$(link)

test-tools: $(B)/tests/console/probe/probe

$(B)/tests/console/vnc_test: private EXTRA_LIBS = -lvncclient
$(B)/tests/console/gamepad_test: private EXTRA_LIBS = $(shell $(PKG_CONFIG) --libs sdl2)
