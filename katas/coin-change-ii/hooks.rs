fn counts(amount: i32, coins: &[i32]) -> Vec<u32> {
    let mut ways = vec![0u32; amount as usize + 1];
    ways[0] = 1;
    for &coin in coins {
        for total in coin as usize..ways.len() {
            ways[total] = ways[total].saturating_add(ways[total - coin as usize]);
        }
    }
    ways
}

/// Small coins are dropped until every count fits, since a plain 32-bit table passes on LeetCode.
fn generate(rng: &mut Rng, size: usize) -> (i32, Vec<i32>) {
    let amount = rng.int(size - size / 10, size).min(5_000) as i32;
    let count = if size > 100 { (size / 10).min(300) } else { rng.int(1, 6) };
    let top = (amount / rng.pick(&[1, 1, 3]) + 3).clamp(6, 5_000);
    let mut coins = rng.sample(count, 1, top);
    coins.sort();
    while counts(amount, &coins).iter().any(|&ways| ways > i32::MAX as u32) {
        coins.drain(..coins.len().div_ceil(10));
    }
    rng.shuffle(&mut coins);
    (amount, coins)
}

fn validate(amount: i32, coins: &[i32]) -> bool {
    counts(amount, coins)[amount as usize] <= i32::MAX as u32
}
