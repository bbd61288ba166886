fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let reach = (size as i32 * rng.pick(&[1, 1, 2]) / 2 + 1).min(50_000);
    let longest = rng.pick(&[2, 4, 9, 20]);
    let interval = |_| {
        let start = rng.int(-reach, reach - 1);
        vec![start, (start + rng.int(1, longest)).min(50_000)]
    };
    ((0..size).map(interval).collect(),)
}

fn validate(intervals: Vec<Vec<i32>>) -> bool {
    intervals.iter().all(|interval| interval[0] < interval[1])
}
