#!/bin/bash
# The card's image, and what can be checked of the boot files without a DE1-SoC.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

PATH=$PATH:/usr/sbin:/sbin
parts=$BUILD/board

make_image() {
    make -s -C "$ROOT" image CARD="$PWD/card.img" KEY= BITSTREAM= "$@"
}

# start_of N: the partition's first byte.
start_of() {
    sfdisk --json card.img | jq ".partitiontable.partitions[$1 - 1].start * 512"
}

# expect_partition N FILE
expect_partition() {
    cmp --bytes "$(stat -c %s "$2")" --ignore-initial "$(start_of "$1"):0" card.img "$2"
}

boot_files() {
    mdir -b -i "card.img@@$(start_of 1)" | sed 's|^::/||' | LC_ALL=C sort | xargs
}

test_the_image_has_the_partitions_that_the_board_boots_from() {
    make_image >log
    expect_json "$(sfdisk --json card.img)" '[.partitiontable.partitions[].type] ==
        ["c", "83", "a2", "83"]'
    expect_equal "$(boot_files)" "README.txt boot.scr de1-soc-bare.dtb de1-soc.dtb zImage"
    mcopy -i "card.img@@$(start_of 1)" ::zImage - | cmp - "$parts/zImage"
    expect_partition 2 "$parts/root.ext4"
    expect_partition 3 "$parts/u-boot-with-spl.sfp"
    e2fsck -fn "card.img?offset=$(start_of 2)" >/dev/null
    e2fsck -fn "card.img?offset=$(start_of 4)" >/dev/null
    dumpe2fs -h "card.img?offset=$(start_of 4)" 2>/dev/null | grep 'features:.*has_journal'
}

test_the_root_holds_no_key_and_no_password() {
    mkdir root
    fakeroot debugfs -R 'rdump /etc /home /root /data root' "$parts/root.ext4" 2>/dev/null
    expect_equal "$(cut -d : -f 2 root/etc/passwd root/etc/shadow | LC_ALL=C sort -u | xargs)" '* x'
    expect_equal "$(find root -name '*key*' -o -name '*.pub')" ''
}

test_a_key_and_a_bitstream_go_on_the_fat_partition_but_never_a_private_key() {
    ssh-keygen -q -t ed25519 -N '' -f mine
    echo bits >made.rbf
    make_image KEY="$PWD/mine.pub" BITSTREAM="$PWD/made.rbf" >log
    mcopy -i "card.img@@$(start_of 1)" '::*.pub' - | cmp - mine.pub
    mcopy -i "card.img@@$(start_of 1)" ::fabricade.rbf - | cmp - made.rbf
    rm card.img
    expect_refusal 2 'mine is not a public key' make_image KEY="$PWD/mine"
    expect_equal "$(echo card.img*)" 'card.img*'
}

test_u_boot_has_the_changes_that_the_fabric_needs() {
    local source=$BUILD/u-boot/source copy
    # The boot ROM wants four copies of the SPL, each with its header.
    for copy in 0 1 2 3; do
        expect_equal "$(dd if="$parts/u-boot-with-spl.sfp" bs=4 skip=$((copy * 16384 + 16)) \
            count=1 status=none)" AS01
    done
    expect_equal "$(fdtget "$source/u-boot.dtb" serial0 clock-frequency)" 100000000
    grep -qa 'bootcmd=load mmc 0:1 .* boot.scr' "$parts/u-boot-with-spl.sfp"
    grep -q 'FPGAPORTRST.*0x3FFF' "$source/board/terasic/de1-soc/qts/sdram_config.h"

    # The loop that applies the ports' layout lies within one line of the instruction cache.
    local loop first last
    loop=$(arm-linux-gnueabihf-objdump --disassemble=do_bridge_reset "$source/u-boot" |
        grep -B 3 -A 3 streq)
    first=$(sed -n '1s/ *\(.*\):.*dsb.*/\1/p' <<<"$loop")
    last=$(sed -n '$s/ *\([0-9a-f]*\):.*bne.*/\1/p' <<<"$loop")
    expect_equal $((0x$first / 32)) $((0x$last / 32))
}

test_only_the_tree_for_a_loaded_fpga_touches_the_fabric() {
    dtc -q -O dts "$parts/de1-soc.dtb" | grep -c '"fabricade,draw"'
    expect_equal "$(dtc -q -O dts "$parts/de1-soc-bare.dtb" | grep ff200000 || true)" ''
    expect_equal "$(fdtget "$parts/de1-soc-bare.dtb" /soc/fpga_bridge@ff400000 status)" disabled
}

# The processor's own nodes come from Linux, whose bindings for them are not ours to judge.
test_the_trees_pass_dt_schema() {
    local tree ours='fabricade|bus@(ff2|8fe)00000|window@|registers@|: /: compatible'
    expect_equal "$(dt-doc-validate -u "$ROOT/dts/bindings" "$ROOT"/dts/bindings/*.yaml 2>&1)" ''
    dt-mk-schema -j "$ROOT/dts/bindings" >schema.json
    for tree in de1-soc virtual-board; do
        cp "$parts/$tree.dtb" board.dtb
        dt-validate -s schema.json board.dtb >verdict 2>&1
        dtc -O dts board.dtb 2>>verdict >/dev/null
        expect_equal "$(grep -E "$ours|(system|gpu|accelerator|display|sound|gpio|ps2)@[0-9a]0*:" \
            verdict || true)" ''
    done
    fdtput -d board.dtb /bus@8fe00000/display@4000 memory-region
    dt-validate -s schema.json board.dtb 2>&1 | grep "display@4000: 'memory-region' is a required"
}

test_the_drivers_pass_checkpatch_and_sparse() {
    "$ROOT/kernel/compile" check
}

run_tests
