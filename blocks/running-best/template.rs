fn best_stretch(numbers: &[i32]) -> i32 {
    let (mut ending_here, mut best) = (0, numbers[0]);
    for &number in numbers {
        // The best that ends here starts afresh, or extends the last.
        ending_here = number.max(ending_here + number);
        best = best.max(ending_here);
    }
    best
}
