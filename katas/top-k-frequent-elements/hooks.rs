use std::collections::HashMap;

fn falling_counts(nums: &[i32]) -> Vec<usize> {
    let mut counts: HashMap<i32, usize> = HashMap::new();
    for &number in nums {
        *counts.entry(number).or_default() += 1;
    }
    let mut counts: Vec<usize> = counts.into_values().collect();
    counts.sort_unstable_by(|a, b| b.cmp(a));
    counts
}

fn is_clear_cut(counts: &[usize], k: usize) -> bool {
    k <= counts.len() && counts.get(k) != Some(&counts[k - 1])
}

fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let kinds = rng.int(1, size.min(2_000));
    let values = rng.distinct(kinds, -10_000, 10_000);
    let nums: Vec<i32> =
        (0..size).map(|_| values[rng.below(kinds).min(rng.below(kinds))]).collect();
    let counts = falling_counts(&nums);
    let cuts: Vec<usize> = (1..=counts.len()).filter(|&k| is_clear_cut(&counts, k)).collect();
    (nums, rng.pick(&cuts) as i32)
}

fn validate(nums: &[i32], k: i32) -> bool {
    is_clear_cut(&falling_counts(nums), k as usize)
}
/// Half of the values occur five times and the others four.
fn many_values(rng: &mut Rng, _size: usize) -> (Vec<i32>, i32) {
    let values = rng.sample(20_000, -10_000, 10_000);
    let mut nums: Vec<i32> = values.into_iter().cycle().take(90_000).collect();
    rng.shuffle(&mut nums);
    (nums, 10_000)
}
