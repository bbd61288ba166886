fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, Vec<i32>) {
    let span = (size as i32 * rng.pick(&[1, 2, 4]) + 2).min(5_000_000);
    let longest = rng.pick(&[2, 6, span]);
    let interval = |_| {
        let left = rng.int(1, span);
        vec![left, left + rng.int(0, longest)]
    };
    let intervals = (0..size).map(interval).collect();
    (intervals, (0..size).map(|_| rng.int(1, span + longest)).collect())
}

fn crowded(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, Vec<i32>) {
    let interval = |index: usize| {
        let left = rng.int(1, 3_000_000);
        vec![
            left,
            if index.is_multiple_of(2) {
                left + rng.int(0, 20)
            } else {
                rng.int(7_000_000, 10_000_000)
            },
        ]
    };
    let intervals = (0..size).map(interval).collect();
    (intervals, rng.sample(size, 1, 10_000_000))
}

fn validate(intervals: Vec<Vec<i32>>, _queries: Vec<i32>) -> bool {
    intervals.iter().all(|interval| interval[0] <= interval[1])
}
