block draw {page 1 id DRAW region {0x01800000 0x05000000} jobs 1} {
    The draw engine.
} {
}
