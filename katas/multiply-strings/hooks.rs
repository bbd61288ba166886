fn generate(rng: &mut Rng, size: usize) -> (String, String) {
    let other = rng.int(1, size);
    let lengths = rng.pick(&[[size, other], [other, size], [size, size]]);
    let digits = rng.pick(&["0123456789", "0123456789", "001", "9", "059"]);
    let [num1, num2] =
        lengths.map(|length| rng.string(1, "123456789") + &rng.string(length - 1, digits));
    (num1, num2)
}

fn validate(num1: &str, num2: &str) -> bool {
    [num1, num2].iter().all(|number| *number == "0" || !number.starts_with('0'))
}
