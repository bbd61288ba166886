struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, strs: Vec<String>) -> String {
        strs.iter().map(|text| format!("{}:{text}", text.len())).collect()
    }

    fn decode(&self, data: String) -> Vec<String> {
        let mut strs = Vec::new();
        let mut at = 0;
        while at < data.len() {
            let colon = at + data[at..].find(':').unwrap();
            // The text is jumped over, so it may hold colons and digits.
            let end = colon + 1 + data[at..colon].parse::<usize>().unwrap();
            strs.push(data[colon + 1..end].to_owned());
            at = end;
        }
        strs
    }
}
