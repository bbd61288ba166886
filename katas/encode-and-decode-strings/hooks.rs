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
    let tripled = ('\0'..='\u{7f}').map(|character| character.to_string().repeat(3));
    let runs = ['\0'..='\u{7f}', '\u{80}'..='\u{bf}', '\u{c0}'..='\u{ff}'].map(String::from_iter);
    (tripled.chain(runs).collect(),)
}

/// A length that is written as one byte must do, also where strings are UTF-8.
fn fair(strs: Vec<String>) -> bool {
    strs.iter().all(|text| text.len() <= 200)
}
