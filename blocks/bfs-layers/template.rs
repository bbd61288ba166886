use std::collections::{HashMap, VecDeque};

fn distances(
    sources: &[i32],
    neighbours: impl Fn(i32) -> Vec<i32>,
) -> HashMap<i32, usize> {
    let mut steps: HashMap<_, _> = sources.iter().map(|&s| (s, 0)).collect();
    let mut queue = VecDeque::from(sources.to_vec());
    while let Some(state) = queue.pop_front() {
        for other in neighbours(state) {
            // Nearer states go first, so the first visit is the best.
            if !steps.contains_key(&other) {
                steps.insert(other, steps[&state] + 1);
                queue.push_back(other);
            }
        }
    }
    steps
}
