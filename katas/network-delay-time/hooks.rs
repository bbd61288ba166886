use std::collections::{BTreeSet, HashSet};

/// `size` links or so, most often including some that reach every node.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, usize, i32) {
    let n = (2 + size / rng.int(2, 4)).min(100);
    let label = rng.sample(n, 1, n as i32);
    let mut pairs = BTreeSet::new();
    if rng.chance(0.8) {
        pairs.extend((1..n).map(|node| vec![label[rng.below(node)], label[node]]));
    }
    for _ in 0..size {
        pairs.insert(rng.sample(2, 1, n as i32));
    }
    while size >= 6_000 && pairs.len() < 6_000 {
        pairs.insert(rng.sample(2, 1, n as i32));
    }
    let slowest = rng.pick(&[3, 10, 100]);
    let mut times: Vec<Vec<i32>> =
        pairs.into_iter().map(|pair| vec![pair[0], pair[1], rng.int(0, slowest)]).collect();
    rng.shuffle(&mut times);
    (times, n, label[0])
}

fn slowest_chain(_rng: &mut Rng, _size: usize) -> (Vec<Vec<i32>>, i32, i32) {
    ((1..100).map(|node| vec![node + 1, node, 100]).collect(), 100, 100)
}

fn validate(times: Vec<Vec<i32>>, _n: i32, _k: i32) -> bool {
    let mut seen = HashSet::new();
    times.iter().all(|link| link[0] != link[1] && seen.insert((link[0], link[1])))
}
