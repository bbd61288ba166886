fn best_window_sum(numbers: &[i32], k: usize) -> i32 {
    let mut window: i32 = numbers[..k].iter().sum();
    let mut best = window;
    for i in k..numbers.len() {
        // One item enters and one leaves; the rest are shared.
        window += numbers[i] - numbers[i - k];
        best = best.max(window);
    }
    best
}
