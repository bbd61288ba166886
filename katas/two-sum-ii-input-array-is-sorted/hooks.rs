use std::collections::HashSet;

/// A pair, among numbers that make no other.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let (low, high) = rng.window(-1_000, 1_000, (2 * size).min(2_000));
    let (first, second) = (rng.int(low, high), rng.int(low, high));
    let target = (first + second).clamp(-1_000, 1_000);
    let mut numbers = vec![first, target - first];
    let mut banned = HashSet::from([first, target - first]);
    for _ in 0..4 * size {
        let number = rng.int(low, high);
        if numbers.len() < size && !banned.contains(&number) {
            numbers.push(number);
            banned.insert(target - number);
        }
    }
    numbers.sort_unstable();
    (numbers, target)
}

fn validate(numbers: &[i32], target: i32) -> bool {
    let mut earlier = vec![0i64; 4_001];
    let mut pairs = 0;
    for number in numbers {
        pairs += earlier[(target - number + 2_000) as usize];
        earlier[(number + 2_000) as usize] += 1;
    }
    pairs == 1
}

fn pair_in_the_middle(_rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let side = size.saturating_sub(2) / 2;
    ([vec![-900; side], vec![2, 3], vec![1_000; side]].concat(), 5)
}
