fn hamming_weight(n: i32) -> i32 {
    let (mut count, mut mask) = (0, 1);
    while mask <= n {
        count += (n & mask != 0) as i32;
        mask *= 2;
    }
    count
}
