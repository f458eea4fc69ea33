block life {page 2 id LIFE region {0x06800000 0x09800000} jobs 1} {
    The Life accelerator.
} {
}
