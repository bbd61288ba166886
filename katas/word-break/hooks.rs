/// Text made of the words, in which one letter may then be changed.
fn generate(rng: &mut Rng, size: usize) -> (String, Vec<String>) {
    let alphabet = rng.pick(&["ab", "ab", "abc", "axyz"]);
    let (count, longest) =
        if size > 100 { (size, 20) } else { (rng.int(2, 7), rng.pick(&[3, 4, 5])) };
    let shortest = rng.pick(&[1, 2, longest / 2]);
    let mut word = || {
        let length = rng.int(shortest, longest);
        rng.string(length, alphabet)
    };
    let mut words: Vec<String> = (0..count).map(|_| word()).collect();
    words.sort();
    words.dedup();
    rng.shuffle(&mut words);
    let mut s = rng.pick(&words);
    while s.len() < size.min(280) {
        s += &rng.pick(&words);
    }
    if rng.chance(0.5) {
        let at = rng.below(s.len());
        s.replace_range(at..=at, &rng.string(1, alphabet));
    }
    (s, words)
}

fn dead_end(_: &mut Rng, _: usize) -> (String, Vec<String>) {
    let words = (1..=10).map(|length| "a".repeat(length)).chain(["bb".into()]);
    ("a".repeat(150) + "b" + &"a".repeat(149), words.collect())
}
