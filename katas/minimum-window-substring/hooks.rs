/// `t` is drawn from the letters of `s`, so that a window mostly exists.
fn generate(rng: &mut Rng, size: usize) -> (String, String) {
    let wide = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let alphabet =
        if size > 1_000 { wide } else { rng.pick(&["ab", "abc", "aAzZ", "abcdef", wide]) };
    loop {
        let s = rng.string(size, alphabet);
        let length = rng.int(1, size.div_ceil(2));
        let t = rng.string(length, &s);
        if validate(&s, &t) {
            return (s, t);
        }
    }
}

fn validate(s: &str, t: &str) -> bool {
    let mut need = [0; 128];
    t.bytes().for_each(|letter| need[letter as usize] += 1);
    let s = s.as_bytes();
    let (mut left, mut missing) = (0, t.len());
    let mut windows = Vec::new();
    for (right, &letter) in s.iter().enumerate() {
        missing -= usize::from(need[letter as usize] > 0);
        need[letter as usize] -= 1;
        while missing == 0 {
            windows.push(&s[left..=right]);
            need[s[left] as usize] += 1;
            missing += usize::from(need[s[left] as usize] > 0);
            left += 1;
        }
    }
    let shortest = windows.iter().map(|window| window.len()).min();
    windows.retain(|window| Some(window.len()) == shortest);
    windows.windows(2).all(|pair| pair[0] == pair[1])
}

/// Every window needs the last letter of `s`.
fn far_end(rng: &mut Rng, size: usize) -> (String, String) {
    (rng.string(size - 1, "abc") + "Z", rng.string(size / 10, "abc") + "Z")
}
