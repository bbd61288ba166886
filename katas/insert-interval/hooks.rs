fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, Vec<i32>) {
    let mut next = rng.int(0, 4);
    let interval = |_| {
        let (start, end) = (next, next + rng.int(0, 4));
        next = end + rng.int(1, 5);
        vec![start, end]
    };
    let intervals = (0..size).map(interval).collect();
    let start = rng.int(0, next);
    let longest = rng.pick(&[1, 6, next + 3 - start]);
    (intervals, vec![start, start + rng.int(0, longest)])
}

fn validate(intervals: Vec<Vec<i32>>, _new_interval: Vec<i32>) -> bool {
    intervals.iter().all(|interval| interval[0] <= interval[1])
        && intervals.windows(2).all(|pair| pair[0][1] < pair[1][0])
}
