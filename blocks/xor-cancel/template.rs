fn odd_one_out(items: &[i32], expected: &[i32]) -> i32 {
    // Whatever occurs twice across the two lists cancels.
    items.iter().chain(expected).fold(0, |unpaired, value| unpaired ^ value)
}
