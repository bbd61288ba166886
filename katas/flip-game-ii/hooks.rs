/// At most 26 signs can ever be flipped, which a memoised search of whole rows still manages.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let mut runs = Vec::new();
    let mut left = if size > 20 { size.min(rng.int(16, 26)) } else { size.min(rng.int(12, 20)) };
    while left > 0 {
        let run = rng.int(left.min(2), left.min(20));
        runs.push("+".repeat(run));
        left -= run;
    }
    while runs.join("-").len() + 2 <= size.min(60) {
        runs.push("+".repeat(rng.below(2)));
    }
    rng.shuffle(&mut runs);
    (runs.join("-"),)
}

fn validate(current_state: &str) -> bool {
    current_state.split('-').all(|run| run.len() <= 20)
}
