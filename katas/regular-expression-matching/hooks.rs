/// A pattern and a text that it matches, in which one letter may then be changed, added or removed.
fn generate(rng: &mut Rng, size: usize) -> (String, String) {
    let letters = rng.pick(&["ab", "abz"]);
    let (mut s, mut p) = (String::new(), String::new());
    while p.len() < size.min(19) {
        let symbol = if rng.chance(0.2) { ".".to_string() } else { rng.string(1, letters) };
        let starred = rng.chance(0.45);
        let count = if starred { rng.pick(&[0, 0, 1, 2, 3]) } else { 1 };
        s += &rng.string(count, if symbol == "." { letters } else { &symbol });
        p += &symbol;
        if starred {
            p.push('*');
        }
    }
    if rng.chance(0.6) {
        let (at, added) = (rng.int(0, s.len()), rng.below(2));
        let end = (at + rng.below(2)).min(s.len());
        s.replace_range(at..end, &rng.string(added, letters));
    }
    s.truncate(20);
    (if s.is_empty() { "a".into() } else { s }, p)
}

fn validate(_s: &str, p: &str) -> bool {
    !p.starts_with('*') && !p.contains("**")
}
