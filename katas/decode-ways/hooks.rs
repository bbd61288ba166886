/// Mostly readable: a run of codes, in which one digit may then be changed.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let mut s = String::new();
    while s.len() < size {
        let code = if rng.chance(0.4) { rng.pick(&[1, 2, 10, 20, 26]) } else { rng.int(1, 26) };
        s += &code.to_string();
    }
    s.truncate(100);
    if rng.chance(0.25) {
        let at = rng.below(s.len());
        s.replace_range(at..=at, &rng.string(1, "00367"));
    }
    (s,)
}

fn validate(s: &str) -> bool {
    // Ways to cut each suffix of the digits, from the shortest up.
    let fits = |from: usize| {
        let (mut before, mut ways) = (0i128, 1i128);
        for i in from..s.len() {
            let single = i128::from(&s[i..=i] != "0");
            let pair = i128::from(i > from && ("10"..="26").contains(&&s[i - 1..=i]));
            (before, ways) = (ways, single * ways + pair * before);
            if ways > i32::MAX.into() && (from == 0 || i + 1 == s.len()) {
                return false;
            }
        }
        true
    };
    (0..s.len()).all(fits)
}
