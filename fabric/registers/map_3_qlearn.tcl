block qlearn {page 3 id QLRN region {0x01100000 0x00700000} jobs 1} {
    The Q-learning core.
} {
}
