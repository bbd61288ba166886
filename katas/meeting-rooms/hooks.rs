/// A diary without a clash, in which one meeting may then run into the next.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let mut next = rng.int(0, 3);
    let longest = rng.pick(&[1, 3, 40]);
    let meeting = |_| {
        let (start, end) = (next, next + rng.int(1, longest));
        next = end + rng.int(0, longest);
        vec![start, end]
    };
    let mut meetings: Vec<Vec<i32>> = (0..size).map(meeting).collect();
    if size > 1 && rng.chance(0.5) {
        let late = rng.below(size - 1);
        meetings[late][1] = meetings[late + 1][0] + rng.pick(&[1, 1, 5]);
    }
    rng.shuffle(&mut meetings);
    (meetings,)
}

fn validate(intervals: Vec<Vec<i32>>) -> bool {
    intervals.iter().all(|interval| interval[0] < interval[1])
}
