/// `s1` is a shuffled part of `s2`, often with a letter or two changed.
fn generate(rng: &mut Rng, size: usize) -> (String, String) {
    let s2 = rng.ints(size, b'a', b'z');
    let length = rng.int(size.min(2), size.min(2_000));
    let anywhere = rng.int(0, size - length);
    let start = rng.pick(&[0, anywhere, anywhere, size - length]);
    let mut s1 = s2[start..start + length].to_vec();
    rng.shuffle(&mut s1);
    match rng.below(6) {
        0 | 1 => s1[0] = rng.pick(&s2),
        2 if s1[0] < b'z' && s1[length - 1] > b'a' => {
            s1[0] += 1;
            s1[length - 1] -= 1;
        }
        3 => s1.push(rng.pick(&s2)),
        _ => {}
    }
    (String::from_utf8(s1).unwrap(), String::from_utf8(s2).unwrap())
}

fn whole_string(rng: &mut Rng, size: usize) -> (String, String) {
    let s1 = rng.string(size, "abcdefghijklmnopqrstuvwxyz");
    let s2 = s1.chars().rev().collect();
    (s1, s2)
}
