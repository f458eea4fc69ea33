block draw {page 1 id DRAW region {0x01800000 0x05000000} jobs 1} {
    The draw engine. A job runs one command list, whose format is in
    [draw-engine.md](draw-engine.md). Offsets and lengths count bytes, and their low four bits are
    ignored.
} {
    register LIST 0x40 cpu {The window offset of the command list.}
    register LIST_BYTES 0x44 cpu {The list's length.}
    register TARGET 0x48 cpu {The window offset of the 640x480 XRGB8888 picture to write.}
    register BACKGROUND 0x4C cpu {The RGB colour that each strip starts with.}

    constant ERROR_ADDRESS 1 {STATUS: the list, the target or a source reaches past the window.}
    constant ERROR_COMMAND 2 {STATUS: a field of a command is out of range.}
    constant ERROR_CUT_SHORT 3 {STATUS: the list ends within a command or its cells.}
    constant ERROR_STRIPS 4 {STATUS: the list has more FLUSH commands than the picture has strips.}

    constant WIDTH 640 {Pixels in a row.}
    constant STRIP_ROWS 12 {Rows that are composed on the chip at a time.}
    constant STRIPS 40 {Strips in a picture.}
    constant PALETTE_ENTRIES 2048 {Colours in the palette memory.}
    constant BANK_ENTRIES 16 {A palette starts at a multiple of this many entries.}
    constant SCALE_LIMIT 64 {The largest scale.}
    constant SHRINK_LIMIT 5 {The largest shrink.}
    constant SPAN_LIMIT 1024 {The most that columns x scale can be, and the bound of an origin.}

    constant OP_FLUSH 1 {Write the strip to the target and start the next.}
    constant OP_PALETTE 2 {Load colours into the palette memory.}
    constant OP_BLIT 3 {Draw a rectangle.}
    constant OP_TILES 4 {Draw a row of tiles, whose cells follow the command.}

    constant FORMAT_SOLID 0 {No source: every pixel is the command's colour.}
    constant FORMAT_INDEXED 1 {A byte a pixel, into a palette.}
    constant FORMAT_TRUECOLOUR 2 {ARGB8888.}
    constant FORMAT_BITS 3 {2^shrink bits a pixel: the command's colour if any is set, else clear.}

    constant FLIP_X 1 {In a command's flip and in a cell: mirror left and right.}
    constant FLIP_Y 2 {Likewise, top and bottom.}
    constant CELL_SHOWN 4 {In a cell: there is a tile. Bits 27 to 4 are its window offset.}

    foreach {name byte} {
        OP 0 FORMAT 1 FLIP 2 OPACITY 3 TOP 4 HEIGHT 5 SCALE 6 PHASE 7 LEFT 8 RIGHT 10 ORIGIN 12
        COLUMNS 14 SOURCE 16 STRIDE 20 BANK 22 FIRST 23 COLOUR 24 SHRINK 28 FLIPPED_PHASE 29
        CELLS 30
    } {
        constant AT_$name $byte "The byte of a command at which `[string tolower $name]` starts."
    }
}
