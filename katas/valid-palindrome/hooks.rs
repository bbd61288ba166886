/// A palindrome, often with one character changed, in mixed case and among symbols.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let (kept, symbols): (Vec<u8>, Vec<u8>) = (b' '..=b'~').partition(u8::is_ascii_alphanumeric);
    let kept = if rng.chance(0.4) { b"az09py".to_vec() } else { kept };
    let length = rng.int(size.div_ceil(2), size);
    let mut text: Vec<u8> = (0..length).map(|_| rng.pick(&kept)).collect();
    for i in 0..length / 2 {
        text[length - 1 - i] = text[i];
    }
    if rng.chance(0.5) {
        text[rng.below(length)] = rng.pick(&kept);
    }
    let mut is_symbol: Vec<bool> = (0..size).map(|i| i >= length).collect();
    rng.shuffle(&mut is_symbol);
    let character = |is_symbol| match is_symbol {
        true => rng.pick(&symbols),
        false if rng.chance(0.5) => text.pop().unwrap().to_ascii_uppercase(),
        false => text.pop().unwrap(),
    };
    (is_symbol.into_iter().map(character).map(char::from).collect(),)
}
