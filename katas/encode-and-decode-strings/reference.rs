struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, strs: Vec<String>) -> String {
        strs.iter().map(|text| format!("{}:{text}", text.len())).collect()
    }

    fn decode(&self, s: String) -> Vec<String> {
        let mut strs = Vec::new();
        let mut unread = s.as_str();
        while let Some((length, rest)) = unread.split_once(':') {
            let (text, rest) = rest.split_at(length.parse().unwrap());
            strs.push(text.to_owned());
            unread = rest;
        }
        strs
    }
}
