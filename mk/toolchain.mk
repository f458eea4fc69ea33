# Compiler settings. VARIANT picks a build of its own under build/:
#   (none)    this PC
#   sanitize  this PC, under AddressSanitizer and UBSan
#   fuzz      the same with clang, and with the coverage that guides libFuzzer
#   arm       the board; rootfs/ supplies its compiler and libraries
VARIANT ?=
B := build$(if $(VARIANT),/$(VARIANT))
GENERATED := build/generated

PLAY_PACKAGES := gcc libc6-dev pkg-config tcl fonts-unifont libasound2-dev libdrm-dev \
    libevdev-dev libexpat1-dev libfreetype-dev libgif-dev libjansson-dev libpng-dev libsdl2-dev \
    libsndfile1-dev libudev-dev libvncserver-dev libxxhash-dev libzstd-dev zlib1g-dev
RTL_PACKAGES := g++ verilator

PKG_CONFIG ?= pkg-config
LIBRARIES := alsa expat freetype2 jansson libdrm libevdev libpng libudev libxxhash libzstd \
    sndfile zlib

PLAIN_LIBS := -lgif -lresolv -lm # these have no pkg-config file

# Asked for once, and only when first needed: the packages may not be installed when make starts.
LIBRARY_CFLAGS = $(eval LIBRARY_CFLAGS := $$(patsubst -I%,-isystem %, \
    $$(shell $$(PKG_CONFIG) --cflags $$(LIBRARIES))))$(LIBRARY_CFLAGS)
LIBRARY_LIBS = $(eval LIBRARY_LIBS := $$(shell $$(PKG_CONFIG) --libs $$(LIBRARIES)) \
    $$(PLAIN_LIBS))$(LIBRARY_LIBS)

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes \
    -Wmissing-prototypes -Wvla -Wformat=2 -Wno-format-truncation
CFLAGS ?= -O2 -g
PUBLIC_INCLUDES := -Iuserspace/include
PRIVATE_INCLUDES := -Iuserspace/lib -Iuserspace/sim -I$(GENERATED)
INCLUDES = $(PUBLIC_INCLUDES) $(PRIVATE_INCLUDES)
LANGUAGE := -std=gnu17 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64

ifeq ($(VARIANT),sanitize)
TARGET_FLAGS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
endif
ifeq ($(VARIANT),fuzz)
CC := clang
WARNINGS := -w # the other builds and `make lint` give them
TARGET_FLAGS := -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
    -fno-omit-frame-pointer
endif

# EXTRA_CFLAGS and EXTRA_LIBS are for a module to set on its own targets.
COMPILE_FLAGS = $(LANGUAGE) $(WARNINGS) $(INCLUDES) $(LIBRARY_CFLAGS) $(EXTRA_CFLAGS)
LINK = $(CC) $(TARGET_FLAGS) $(LDFLAGS) -pthread -Wl,--as-needed -Wl,--gc-sections -o $@ \
    $(filter %.o,$^) $(filter %.a,$^) $(EXTRA_LIBS) $(LIBRARY_LIBS)

objects = $(patsubst %,$(B)/obj/%.o,$(basename $(1)))
sources = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))

$(B)/obj/%.o: %.c | $(GENERATED)/registers.stamp
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(CC) $(COMPILE_FLAGS) $(CFLAGS) $(TARGET_FLAGS) -pthread -fPIC -ffunction-sections \
	    -fno-semantic-interposition -MMD -MP -c $< -o $@
