/// Digits that end in a run of nines.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut digits: Vec<i32> = (0..size).map(|i| rng.int(i32::from(i == 0), 9)).collect();
    digits[rng.int(0, size)..].fill(9);
    (digits,)
}

fn validate(digits: &[i32]) -> bool {
    digits.len() == 1 || digits[0] != 0
}
