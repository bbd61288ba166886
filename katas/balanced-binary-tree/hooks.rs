use std::collections::VecDeque;

/// A tree that leans as far as the rule allows, and at one node perhaps further.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Option<i32>>,) {
    let mut waiting = VecDeque::from([size.min(5_000).ilog2() as i32 + i32::from(size < 1_000)]);
    let flawed_place = if rng.chance(0.7) { rng.below(size / 2 + 1) } else { usize::MAX };
    let mut levels = Vec::new();
    while let Some(height) = waiting.pop_front() {
        if height > 0 {
            let lean = if levels.len() == flawed_place { 2 } else { rng.pick(&[0, 1, 1]) };
            let mut sides = [height - 1, height - 1 - lean];
            rng.shuffle(&mut sides);
            waiting.extend(sides);
        }
        levels.push((height > 0).then(|| rng.int(-9, 9)));
    }
    while levels.last() == Some(&None) {
        levels.pop();
    }
    (levels,)
}
