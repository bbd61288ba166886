fn reverse(x: i32) -> i32 {
    let digits: String = (x * x.signum()).to_string().chars().rev().collect();
    digits.parse().unwrap_or(0) * x.signum()
}
