fn encode(texts: &[String]) -> String {
    texts.iter().map(|text| format!("{}:{text}", text.len())).collect()
}

fn decode(mut data: &str) -> Vec<String> {
    let mut texts = Vec::new();
    while let Some((length, rest)) = data.split_once(':') {
        // The text is jumped over, so it may hold colons and digits.
        let (text, rest) = rest.split_at(length.parse().unwrap());
        texts.push(text.to_owned());
        data = rest;
    }
    texts
}
