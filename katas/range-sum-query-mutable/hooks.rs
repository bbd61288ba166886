fn generate(rng: &mut Rng, size: usize) -> Calls {
    let size = size.min(30_000);
    let length = rng.int(size.div_ceil(4), size);
    let mut calls = Calls::new("NumArray", (rng.ints(length, -100, 100),));
    for _ in 0..size {
        let (a, b) = (rng.below(length), rng.below(length));
        if rng.chance(0.5) {
            calls.push("update", (a, rng.int(-100, 100)));
        } else {
            calls.push("sumRange", (a.min(b), a.max(b)));
        }
    }
    calls
}

fn wide_and_early(rng: &mut Rng, size: usize) -> Calls {
    let nums: Vec<i32> = (0..size).map(|_| rng.int(-100, 100)).collect();
    let mut calls = Calls::new("NumArray", (nums,));
    for _ in 0..size {
        let early = rng.below(size / 20);
        if rng.chance(0.4) {
            calls.push("update", (early, rng.int(-100, 100)));
        } else {
            calls.push("sumRange", (early, size - 1 - rng.below(size / 20)));
        }
    }
    calls
}

fn validate(names: Vec<String>, arguments: Vec<Vec<Value>>) -> bool {
    names
        .iter()
        .zip(arguments)
        .all(|(name, ends)| name != "sumRange" || ends[0].int() <= ends[1].int())
}
