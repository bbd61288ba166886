fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let span = size as i32 * rng.pick(&[1, 2, 50]);
    let longest = rng.pick(&[3, span / 4 + 1, span]);
    let meeting = |_| {
        let start = rng.int(0, span);
        vec![start, start + rng.int(1, longest)]
    };
    ((0..size).map(meeting).collect(),)
}

fn validate(intervals: Vec<Vec<i32>>) -> bool {
    intervals.iter().all(|interval| interval[0] < interval[1])
}
