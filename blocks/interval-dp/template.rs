fn best_order(n: usize, gain: impl Fn(usize, usize, usize) -> i32) -> i32 {
    let mut best = vec![vec![0; n]; n];
    for left in (0..n).rev() {
        for right in left + 2..n {
            // k goes last, so its two sides are independent.
            let mut most = i32::MIN;
            for k in left + 1..right {
                let sides = best[left][k] + best[k][right];
                most = most.max(sides + gain(left, k, right));
            }
            best[left][right] = most;
        }
    }
    best[0][n - 1]
}
