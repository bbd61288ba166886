/// Candidates on the scale of the target, the smallest dropped until the promise holds.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let target = size.min(40) as i32;
    let count = rng.int(1, size.min(30));
    let top = rng.pick(&[9, (target + 2).min(40)]);
    let mut candidates = rng.sample(count, 2, top);
    candidates.sort();
    while !validate(&candidates, target) {
        candidates.remove(0);
    }
    rng.shuffle(&mut candidates);
    (candidates, target)
}

fn validate(candidates: &[i32], target: i32) -> bool {
    let mut ways = [0; 41];
    ways[0] = 1;
    for &number in candidates {
        for total in number as usize..=40 {
            ways[total] += ways[total - number as usize];
        }
    }
    ways[target as usize] < 150
}
