fn generate(rng: &mut Rng, size: usize) -> Calls {
    let mut calls = Calls::new("MedianFinder", ());
    let count = size.min(50_000).div_ceil(2);
    let numbers = if size > 1_000 {
        rng.sample(count, -100_000, 100_000)
    } else {
        rng.ints(count, -100_000, 100_000)
    };
    for num in numbers {
        calls.push("addNum", (num,));
        if rng.chance(0.9) {
            calls.push("findMedian", ());
        }
    }
    calls
}

fn validate(names: Vec<String>, _arguments: Value) -> bool {
    names.get(1).is_none_or(|first| first == "addNum")
}
