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

/// Whether the count of readings fits, for each prefix from the shortest up.
fn fitting_prefixes(s: &str) -> impl Iterator<Item = bool> {
    (0..s.len()).scan((0i128, 1i128), move |(before, ways), i| {
        let single = i128::from(&s[i..=i] != "0");
        let pair = i128::from(i > 0 && ("10"..="26").contains(&&s[i - 1..=i]));
        (*before, *ways) = (*ways, single * *ways + pair * *before);
        Some(*ways <= i32::MAX.into())
    })
}

fn validate(s: &str) -> bool {
    fitting_prefixes(s).last() == Some(true)
}

/// The usual table of 32-bit counts, from either end, must not overflow.
fn fair(s: &str) -> bool {
    fitting_prefixes(s).all(|fits| fits) && (0..s.len()).all(|from| validate(&s[from..]))
}
