fn grundy(n: i32) -> i32 {
    let reached: Vec<i32> = [1, 3, 4].iter().filter(|&&m| m <= n).map(|m| grundy(n - m)).collect();
    (0..).find(|value| !reached.contains(value)).unwrap()
}
