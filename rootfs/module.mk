# The board's software: the ARM build, the root file system, the card and the virtual board.

BOARD_PACKAGES += gcc-arm-linux-gnueabihf debian-archive-keyring dpkg-dev patch libssl-dev \
    qemu-user fakeroot e2fsprogs dosfstools mtools fdisk openssh-client rsync
VIRTUAL_BOARD_PACKAGES := qemu-system-arm socat jq

ARM_LIBRARY_PACKAGES = $(sort $(filter-out libsdl2-dev,$(filter %-dev,$(PLAY_PACKAGES))) \
    libgpiod-dev)
ROOT_PACKAGES := alsa-utils avahi-autoipd avahi-daemon bash busybox dropbear-bin e2fsprogs gpiod \
    jq libc-bin libdrm-tests nano ncurses-base openssh-sftp-server perl-base rsync sudo udev
SYSROOT := build/board/sysroot
CARD := build/fabricade-de1-soc.img

ifeq ($(VARIANT),arm)
CC := arm-linux-gnueabihf-gcc
AR := arm-linux-gnueabihf-ar
LIBRARIES += libgpiod
PKG_CONFIG := PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) \
    PKG_CONFIG_LIBDIR=$(SYSROOT)/usr/lib/arm-linux-gnueabihf/pkgconfig:$(SYSROOT)/usr/share/pkgconfig \
    pkg-config
# Debian's cross compiler prefers this PC's armhf C library to the sysroot's, and newer ones widen
# time_t. The board's libraries are Debian 12's, whatever this PC runs.
TARGET_FLAGS := -mcpu=cortex-a9 -mfpu=neon -DFAB_HAVE_GPIOD -U_TIME_BITS --sysroot=$(SYSROOT) \
    -nostdinc -isystem $(shell $(CC) -print-file-name=include) \
    -isystem $(SYSROOT)/usr/include/arm-linux-gnueabihf -isystem $(SYSROOT)/usr/include \
    -B$(SYSROOT)/usr/lib/arm-linux-gnueabihf
LDFLAGS += -Wl,-rpath-link,$(SYSROOT)/lib/arm-linux-gnueabihf:$(SYSROOT)/usr/lib/arm-linux-gnueabihf
endif

# Slow products hang on a fingerprint of what INPUTS_name prints, and not on time stamps.
.PHONY: always
.PRECIOUS: build/fingerprints/%
build/fingerprints/%: always
	@mkdir -p $(@D)
	@sum=$$({ $(INPUTS_$*); } | sha256sum); [ "$$sum" = "$$(cat $@ 2>/dev/null)" ] || echo "$$sum" >$@

INPUTS_sysroot = cat rootfs/unpack-debian; echo $(ARM_LIBRARY_PACKAGES)
$(SYSROOT).stamp: build/fingerprints/sysroot
	@echo "  GET   $(SYSROOT)"
	@rootfs/unpack-debian sysroot $(SYSROOT) $(ARM_LIBRARY_PACKAGES)
	@touch $@

INPUTS_base = $(INPUTS_sysroot); cat rootfs/make-base; echo $(ROOT_PACKAGES)
build/board/base.stamp: build/fingerprints/base
	@echo "  GET   build/board/base"
	@rootfs/make-base build/board/base $(ARM_LIBRARY_PACKAGES) $(ROOT_PACKAGES)
	@touch $@

INPUTS_u-boot = cat $(addprefix rootfs/u-boot/,compile config de1-soc.patch)
build/board/u-boot-with-spl.sfp: build/fingerprints/u-boot
	@mkdir -p $(@D)
	@echo "  MAKE  U-Boot"
	@rootfs/u-boot/compile
	@cp build/u-boot/source/u-boot-with-spl.sfp $@

build/board/boot.scr: rootfs/u-boot/boot.cmd build/board/u-boot-with-spl.sfp
	@build/u-boot/source/tools/mkimage -A arm -T script -C none -d $< $@ >/dev/null

.PHONY: arm-programs board-release card-parts virtual-board image board deploy
arm-programs: $(SYSROOT).stamp $(GENERATED)/registers.stamp
	@$(MAKE) VARIANT=arm programs

board-release: arm-programs
	@rootfs/stage-release build/arm build/board/release

INPUTS_root = cat build/board/release/manifest rootfs/image/make-root; \
    find rootfs/overlay ! -type d | sort | xargs sha256sum
build/fingerprints/root: board-release
build/board/root.ext4: build/fingerprints/root build/board/base.stamp build/board/fabricade.ko
	@echo "  MAKE  $@"
	@rootfs/image/make-root $@ build/board/base build/board/fabricade.ko build/board/release

card-parts: $(addprefix build/board/,zImage root.ext4 u-boot-with-spl.sfp boot.scr \
    de1-soc.dtb de1-soc-bare.dtb)

build/obj/rootfs/%.o build/obj/lint/rootfs/%.ok: EXTRA_CFLAGS += -Idts
build/board/virtual-fabric: $(patsubst %.c,build/obj/%.o,$(wildcard rootfs/virtual/*.c)) $(LIBRARY)
	$(link)

virtual-board: card-parts build/board/virtual-fabric build/board/virtual-board.dtb \
    build/board/virtual-board-bare.dtb

KEY ?= $(wildcard $(HOME)/.ssh/id_*.pub)
BITSTREAM ?= $(wildcard build/fabricade.rbf)
image: ## write an SD card's image (KEY=file.pub BITSTREAM=file.rbf; both can be added later)
	@tools/need-packages $(PLAY_PACKAGES) $(BOARD_PACKAGES)
	@$(MAKE) card-parts
	@rootfs/image/make-card $(CARD) $(if $(BITSTREAM),--bitstream '$(BITSTREAM)') $(KEY)
	@echo "Wrote $(CARD)."
	@echo "  Key:       $(or $(KEY),none; copy your .pub file onto the card)"
	@echo "  Bitstream: $(or $(BITSTREAM),none; copy fabricade.rbf onto the card)"

FABRIC ?= model
board: ## boot the virtual board and show its screen (FABRIC=rtl for the simulated RTL)
	@tools/need-packages $(PLAY_PACKAGES) $(BOARD_PACKAGES) $(VIRTUAL_BOARD_PACKAGES) \
	    $(if $(filter rtl,$(FABRIC)),$(RTL_PACKAGES)) \
	    $(if $(DISPLAY)$(WAYLAND_DISPLAY),qemu-system-gui alsa-utils)
	@$(MAKE) virtual-board $(filter rtl,$(FABRIC))
	@rootfs/virtual/board run --fabric $(FABRIC) --show

deploy: ## put new programs and data on a running board (HOST=fabricade.local)
	@tools/need-packages $(PLAY_PACKAGES) $(BOARD_PACKAGES)
	@$(MAKE) board-release
	@SSH='$(SSH)' rootfs/deploy build/board/release '$(if $(filter command line,$(origin HOST)),$(HOST),fabricade.local)'
