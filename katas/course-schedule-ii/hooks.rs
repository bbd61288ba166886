use std::collections::BTreeSet;

/// Pairs that follow a hidden order; in some inputs one runs against it.
fn generate(rng: &mut Rng, size: usize) -> (usize, Vec<[usize; 2]>) {
    let n = size.min(2_000);
    let hidden = rng.sample(n, 0, n - 1);
    let (mut pairs, reach) = (BTreeSet::new(), rng.pick(&[2, n]));
    for _ in 0..rng.pick(&[n / 2, n, 2 * n, 5 * n]) {
        let later = rng.below(n);
        let earlier = later.saturating_sub(rng.int(1, reach));
        pairs.insert([hidden[later], hidden[earlier]]);
    }
    if rng.chance(0.5) {
        let (a, b) = (rng.below(n), rng.below(n));
        pairs.insert([hidden[a.min(b)], hidden[a.max(b)]]);
    }
    let mut pairs: Vec<_> = pairs.into_iter().filter(|[a, b]| a != b).collect();
    rng.shuffle(&mut pairs);
    (n, pairs)
}

fn ladder(_rng: &mut Rng, size: usize) -> (usize, Vec<[usize; 2]>) {
    (size, (2..size).flat_map(|course| [[course, course - 1], [course, course - 2]]).collect())
}

fn validate(_num_courses: i32, prerequisites: &[Vec<i32>]) -> bool {
    prerequisites.iter().all(|pair| pair[0] != pair[1])
}

fn check(num_courses: i32, prerequisites: &[Vec<usize>], expected: &[i32], actual: &[i32]) -> bool {
    if expected.is_empty() {
        return actual.is_empty();
    }
    let mut by_course: Vec<(i32, usize)> = actual.iter().copied().zip(0..).collect();
    by_course.sort_unstable();
    by_course.iter().map(|entry| entry.0).eq(0..num_courses)
        && prerequisites.iter().all(|pair| by_course[pair[1]].1 < by_course[pair[0]].1)
}
