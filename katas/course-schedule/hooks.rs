use std::collections::BTreeSet;

/// Rules that follow a hidden order, with or without one planted cycle.
fn generate(rng: &mut Rng, size: usize) -> (usize, Vec<Vec<i32>>) {
    let count = (size + 1).min(2_000);
    let order = rng.sample(count, 0, count as i32 - 1);
    let mut pairs = BTreeSet::new();
    for _ in 0..rng.int(size / 2, 2 * size).min(4_900) {
        let ends = rng.sample(2, 0, count - 1);
        pairs.insert(vec![order[ends[0].max(ends[1])], order[ends[0].min(ends[1])]]);
    }
    if rng.chance(0.4) {
        let length = rng.int(2, count.min(100));
        let cycle = &order[rng.int(0, count - length)..];
        pairs.extend((0..length).map(|at| vec![cycle[(at + 1) % length], cycle[at]]));
    }
    let mut pairs = Vec::from_iter(pairs);
    rng.shuffle(&mut pairs);
    (count, pairs)
}

fn many_routes(_rng: &mut Rng, _size: usize) -> (i32, Vec<Vec<i32>>) {
    (
        100,
        (2..100).flat_map(|course| [vec![course, course - 1], vec![course, course - 2]]).collect(),
    )
}

fn longest_chain(_rng: &mut Rng, _size: usize) -> (i32, Vec<Vec<i32>>) {
    (2_000, (1..2_000).map(|course| vec![course, course - 1]).collect())
}
