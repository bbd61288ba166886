/// An anagram, or one spoilt in a way that keeps its length, its sum or its XOR.
fn generate(rng: &mut Rng, size: usize) -> (String, String) {
    let mut s = rng.ints(size, b'a', b'z');
    let mut t = s.clone();
    let (i, j) = (rng.below(size), rng.below(size));
    match rng.below(11) {
        0 => t[i] = rng.int(b'a', b'z'),
        1 => t[i] = t[j],
        2 | 3 if t[i] < b'z' && t[j] > b'a' => {
            t[i] += 1;
            t[j] -= 1;
        }
        4 => {
            s[i] = s[j];
            t[i] = rng.int(b'a', b'z');
            t[j] = t[i];
        }
        5 if size > 1 => t.truncate(size - 1),
        // The same set of letters too: one side has two more b's, the other an a and a c.
        6 if size >= 5 => {
            s[..5].copy_from_slice(b"abcbb");
            t[..5].copy_from_slice(b"abcac");
        }
        _ => {}
    }
    rng.shuffle(&mut t);
    let text = |letters: Vec<u8>| letters.into_iter().map(char::from).collect();
    if rng.chance(0.5) { (text(s), text(t)) } else { (text(t), text(s)) }
}

fn counts_wrap(_rng: &mut Rng, _size: usize) -> (String, String) {
    ("a".repeat(257) + "b", "b".repeat(257) + "a")
}
