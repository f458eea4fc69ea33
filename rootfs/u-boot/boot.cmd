# U-Boot runs this from the card's FAT partition.
# The tree with the fabric is for a loaded FPGA only: otherwise its first probe would freeze.
setenv tree de1-soc-bare.dtb
if load mmc 0:1 ${kernel_addr_r} fabricade.rbf; then
	if fpga load 0 ${kernel_addr_r} ${filesize}; then
		bridge enable
		setenv tree de1-soc.dtb
	else
		echo "Fabricade: the bitstream did not load. Set all of SW10 ON; it must be uncompressed."
	fi
else
	echo "Fabricade: there is no fabricade.rbf on the card. Booting without the fabric."
fi

# Linux does not know which of its clocks the fabric uses.
setenv bootargs console=ttyS0,115200 root=/dev/mmcblk0p2 rootwait ro panic=10 clk_ignore_unused
load mmc 0:1 ${kernel_addr_r} zImage
load mmc 0:1 ${fdt_addr_r} ${tree}
bootz ${kernel_addr_r} - ${fdt_addr_r}
