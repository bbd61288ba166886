/// Strings made of what formats use as headers, separators and escapes.
fn generate(rng: &mut Rng, size: usize) -> (Vec<String>,) {
    let alphabet = rng.pick(&[
        "#12",
        ":01",
        ",\\",
        "/:",
        "#",
        ";|",
        " \n\t",
        "\0\u{1}",
        "\"',[]",
        "$%&*-_@~^",
    ]);
    let count = rng.int(1, size);
    let text = |_| {
        let length = rng.int(0, size);
        rng.string(length, alphabet)
    };
    ((0..count).map(text).collect(),)
}

fn every_character(_rng: &mut Rng, _size: usize) -> (Vec<String>,) {
    let all = '\0'..='\u{7f}';
    let tripled = all.clone().map(|character| character.to_string().repeat(3));
    (tripled.chain([all.collect()]).collect(),)
}
