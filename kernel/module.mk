PRIVATE_INCLUDES += -Ikernel/uapi
BOARD_PACKAGES += bc bison flex perl sparse xz-utils
LINUX := build/linux/source

build/linux/unpacked:
	@echo "  GET   Linux"
	@kernel/compile unpack
	@touch $@

INPUTS_kernel = cat kernel/config
build/board/zImage: build/fingerprints/kernel build/linux/unpacked
	@mkdir -p $(@D)
	@echo "  MAKE  Linux, which takes some minutes"
	@kernel/compile kernel
	@cp build/linux/objects/arch/arm/boot/zImage $@

build/board/fabricade.ko: $(wildcard kernel/drivers/* kernel/uapi/*) $(GENERATED)/registers.h \
    build/board/zImage
	@echo "  MAKE  $@"
	@kernel/compile drivers
	@cp build/linux/drivers/fabricade.ko $@
