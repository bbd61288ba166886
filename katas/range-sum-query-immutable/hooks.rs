fn generate(rng: &mut Rng, size: usize) -> Calls {
    let mut calls = Calls::new("NumArray", (rng.ints(size, -100_000, 100_000),));
    for _ in 1..size.max(2) {
        let (a, b) = (rng.below(size), rng.below(size));
        calls.push("sumRange", (a.min(b), a.max(b)));
    }
    calls
}

fn validate(_names: Vec<String>, arguments: Vec<Vec<Value>>) -> bool {
    arguments[1..].iter().all(|ends| ends[0].int() <= ends[1].int())
}

fn largest_sum(_rng: &mut Rng, size: usize) -> Calls {
    let mut calls = Calls::new("NumArray", (vec![100_000; size],));
    calls.push("sumRange", (0, size - 1));
    calls
}
