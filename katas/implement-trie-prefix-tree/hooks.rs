/// Words that are cut from earlier ones and grown again, so that they share prefixes.
fn generate(rng: &mut Rng, size: usize) -> Calls {
    let alphabet = rng.pick(&["az", "abc", "abcdefghijklmnopqrstuvwxyz"]);
    let mut calls = Calls::new("Trie", ());
    let mut words = vec![rng.string(3, alphabet)];
    for _ in 0..size.min(30_000) {
        let mut word = rng.pick(&words);
        if rng.chance(0.6) {
            word.truncate(rng.below(word.len()));
        }
        let extra = rng.pick(&[0, 0, 1, 3]).max(usize::from(word.is_empty()));
        word += &rng.string(extra, alphabet);
        let method = rng.pick(&["insert", "search", "startsWith"]);
        calls.push(method, (&word,));
        if method == "insert" {
            words.push(word);
        }
    }
    calls
}

fn longest_words(rng: &mut Rng, _size: usize) -> Calls {
    let stem = rng.string(1_999, "abz");
    let mut calls = Calls::new("Trie", ());
    calls.push("insert", (format!("{stem}a"),));
    for ending in ["", "a", "b"] {
        calls.push("search", (format!("{stem}{ending}"),));
        calls.push("startsWith", (format!("{stem}{ending}"),));
    }
    calls
}
