use std::collections::HashMap;

fn count_pairs(numbers: &[i32], target: i32) -> u64 {
    let mut earlier: HashMap<i32, u64> = HashMap::new();
    let mut pairs = 0;
    for &number in numbers {
        // Look up before storing, so each pair is counted once.
        pairs += earlier.get(&(target - number)).unwrap_or(&0);
        *earlier.entry(number).or_default() += 1;
    }
    pairs
}
