$(LIBEXEC)/plugins/window.so: private EXTRA_LIBS = $(shell $(PKG_CONFIG) --libs sdl2)
