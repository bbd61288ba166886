/// Words and patterns that are an earlier word, or nearly one.
fn generate(rng: &mut Rng, size: usize) -> Calls {
    let alphabet = rng.pick(&["az", "abc", "abcdefghijklmnopqrstuvwxyz"]);
    let mut calls = Calls::new("WordDictionary", ());
    let length = rng.pick(&[2, 3, 4, 25]);
    let mut words = vec![rng.string(length, alphabet)];
    for _ in 0..size.min(10_000) {
        let mut word = rng.pick(&words);
        let at = rng.below(word.len());
        match rng.below(5) {
            0 => word.truncate(at + 1),
            1 if word.len() < 25 => word += &rng.string(1, alphabet),
            2 | 3 => word.replace_range(at..=at, &rng.string(1, alphabet)),
            _ => {}
        }
        if rng.chance(0.45) {
            calls.push("addWord", (&word,));
            words.push(word);
        } else {
            for _ in 0..rng.below(3) {
                let at = rng.below(word.len());
                word.replace_range(at..=at, ".");
            }
            calls.push("search", (word,));
        }
    }
    calls
}

fn validate(_names: Vec<String>, arguments: Vec<Vec<Value>>) -> bool {
    arguments.iter().flatten().all(|word| word.text().matches('.').count() <= 2)
}
