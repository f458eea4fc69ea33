block system {page 0 id FABR} {
    What this fabric is, and where its window lies.
} {
    register ID 0x00 core {Four letters that name the block.}
    register MAP_HASH 0x04 core {A hash of this whole map.}
    register CLOCK_HZ 0x08 core {The cores' clock.}
    register CORES 0x0C core {Bit n is set if this build has the block of page n.}
    constant WINDOW_BASE 0x30000000 {The window's physical address on the board. It is built into
        the fabric, so that no register can move it.}
}

block video {page 4 id VIDE region {0x00000000 0x01000000}} {
    Scan-out: 640x480 XRGB8888 at 60 Hz, with rows 2,560 bytes apart. It belongs to the kernel.
    Its interrupt is a pulse each time VBLANKS grows.
} {
    register ID 0x00 core {Four letters that name the block.}
    register MAP_HASH 0x04 core {A hash of this whole map.}
    register ENABLE 0x08 cpu {1 shows memory. 0 shows black and reads nothing; the timing runs on.}
    register BUFFER 0x0C cpu {The window offset of the next frame, a multiple of 256.}
    register FLIP 0x10 cpu {BUFFER is taken in the next vertical blank when this differs from
        FLIP_DONE. Write it last.}
    register FLIP_DONE 0x14 core {Takes FLIP's value in that blank, before VBLANKS grows.}
    register VBLANKS 0x18 core {Vertical blanks so far.}
    register UNDERRUNS 0x1C core {Lines so far in which a pixel came too late.}
}

block audio {page 5 id AUDI region {0x01000000 0x00100000}} {
    Sound: a ring of 16-bit stereo frames at 48 kHz, at the start of the region. It belongs to the
    kernel. Its interrupt is a pulse each time TAIL reaches a multiple of PERIOD_FRAMES.
} {
    register ID 0x00 core {Four letters that name the block.}
    register MAP_HASH 0x04 core {A hash of this whole map.}
    register RUN 0x08 cpu {0 is silence. Any other value plays, and a new value starts again with
        TAIL at 0.}
    register RUNNING 0x0C core {Takes RUN's value once the core has acted on it.}
    register RING_FRAMES 0x10 cpu {The ring's length: a power of two from 256 to 65,536.}
    register PERIOD_FRAMES 0x14 cpu {Frames between interrupts: a power of two from 64.}
    register HEAD 0x18 cpu {Frames written since the start. The core plays silence rather than
        pass it.}
    register TAIL 0x1C core {Frames taken since the start.}
    register CODEC 0x20 core {0 while the codec is being set up, 1 once it is, 2 if it did not
        answer.}
}

block inputs {page 6} {
    KEY0 to KEY3 on lines 0 to 3, high while pressed, and SW0 to SW9 on lines 4 to 13, in the
    layout of Linux's altr,pio-1.0.
} {
}

block leds {page 7} {
    LEDR0 to LEDR7 on lines 0 to 7, in the layout of altr,pio-1.0.
} {
}

block digits {page 8} {
    HEX0 to HEX5, four lines each from line 0, in the layout of altr,pio-1.0. The values 0 to 9 show
    that digit, and any other is blank.
} {
}

block ps2a {page 9} {
    The first PS/2 channel, in the layout of Linux's altr,ps2-1.0.
} {
}

block ps2b {page 10} {
    The second PS/2 channel, likewise.
} {
}
