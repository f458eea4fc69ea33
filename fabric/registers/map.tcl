# The register map: the one source of the RTL's constants, the C headers and docs/registers.md.
# generate.tcl defines the words.

block window {} {
    All bulk data lies in one window of reserved memory. The fabric knows only offsets into it, so
    no register value can reach other memory.
} {
    constant SIZE 0x10000000 {Bytes in the window.}
    constant ADDRESS_BITS 28 {Bits of a byte offset.}
}

block job {} {
    The first registers of every core that runs jobs. No access has a side effect, and each word
    has one writer, so a killed process leaves nothing half done.
} {
    register ID 0x00 core {Four letters that name the core.}
    register MAP_HASH 0x04 core {A hash of this whole map. Software refuses any other.}
    register START 0x08 cpu {A job starts when this differs from DONE. Write it last.}
    register DONE 0x0C core {Takes START's value once the job's results are in memory.}
    register STATUS 0x10 core {0 if the last job succeeded, else one of the core's errors.}
    register RESET 0x14 cpu {The core drains its bursts and resets when this differs from
        RESET_DONE. A running job is dropped, and DONE takes START's value.}
    register RESET_DONE 0x18 core {Takes RESET's value once the core is idle.}
    register CLOCKS_LOW 0x1C core {Clocks that the last job took, transfers included.}
    register CLOCKS_HIGH 0x20 core {The upper half of that count.}
    constant BAD_BURST 255 {The STATUS of a job that asked for memory outside the window.}
}
