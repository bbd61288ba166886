use std::collections::{HashMap, HashSet};

/// Plants a pair among numbers of which no other two reach its sum.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    const MOST: i32 = 1_000_000_000;
    let size = size.clamp(2, 10_000);
    let pool = if size > 100 {
        rng.sample(size + 2, -MOST, MOST)
    } else {
        rng.ints(size + 2, -MOST, MOST)
    };
    let first = pool[0];
    let second = if (first + pool[1]).abs() > MOST { -pool[1] } else { pool[1] };
    let target = first + second;
    let mut nums = vec![first, second];
    let mut taken = HashSet::from([first, second]);
    for &number in &pool[4..] {
        if !taken.contains(&(target - number)) {
            taken.insert(number);
            nums.push(number);
        }
    }
    if rng.chance(0.3) {
        nums.reverse()
    } else {
        rng.shuffle(&mut nums)
    }
    (nums, target)
}

fn validate(nums: &[i32], target: i32) -> bool {
    let mut counts: HashMap<i32, u64> = HashMap::new();
    let mut pairs = 0;
    for &number in nums {
        pairs += counts.get(&(target - number)).unwrap_or(&0);
        *counts.entry(number).or_default() += 1;
    }
    pairs == 1
}
