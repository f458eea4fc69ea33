BOARD_PACKAGES += device-tree-compiler dt-schema
TREES := $(patsubst dts/%.dts,build/board/%.dtb,$(wildcard dts/*.dts))

# simple_bus_reg catches a node whose name no longer agrees with the register map.
build/board/%.dtb: dts/%.dts $(wildcard dts/*.dts dts/*.dtsi dts/*.h) $(GENERATED)/registers.h \
    build/linux/unpacked
	@mkdir -p $(@D)
	@echo "  DTC   $@"
	@cpp -nostdinc -undef -x assembler-with-cpp -I$(GENERATED) -I$(LINUX)/include \
	    -I$(LINUX)/arch/arm/boot/dts $< -o $@.source
	@dtc -q -I dts -O dtb -o $@ $@.source
