fn my_pow(x: f64, n: i32) -> f64 {
    match n {
        0 => 1.0,
        ..0 => my_pow(1.0 / x, -n),
        _ => my_pow(x * x, n / 2) * if n % 2 == 1 { x } else { 1.0 },
    }
}
