#[derive(Default)]
struct WordDictionary {
    children: [Option<Box<WordDictionary>>; 26],
    ends_word: bool,
}

impl WordDictionary {
    fn new() -> Self {
        Self::default()
    }

    fn add_word(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')]
                .get_or_insert_default();
        }
        node.ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.matches(word.as_bytes())
    }

    fn matches(&self, pattern: &[u8]) -> bool {
        match pattern {
            [] => self.ends_word,
            [b'.', rest @ ..] => self
                .children
                .iter()
                .flatten()
                .any(|child| child.matches(rest)),
            [letter, rest @ ..] => self.children[usize::from(letter - b'a')]
                .as_ref()
                .is_some_and(|child| child.matches(rest)),
        }
    }
}
