fn unique_paths(m: i32, n: i32) -> i32 {
    (1..m.min(n)).fold(1, |routes, k| routes * (m.max(n) - 1 + k) / k)
}
