/// Short intervals, so that several groups remain.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let span = (size as i32 * rng.pick(&[1, 2, 4, 8])).min(10_000);
    let low = rng.pick(&[0, 0, 10_000 - span]);
    let longest = rng.pick(&[1, 2, 4, 9]);
    let interval = |_| {
        let start = low + rng.int(0, span);
        vec![start, (start + rng.int(0, longest)).min(10_000)]
    };
    ((0..size).map(interval).collect(),)
}

fn validate(intervals: Vec<Vec<i32>>) -> bool {
    intervals.iter().all(|interval| interval[0] <= interval[1])
}
