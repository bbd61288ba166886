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
            let child = &mut node.children[usize::from(letter - b'a')];
            node = child.get_or_insert_with(Box::default);
        }
        node.ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.matches(word.as_bytes(), 0)
    }

    fn matches(&self, pattern: &[u8], i: usize) -> bool {
        let Some(&letter) = pattern.get(i) else { return self.ends_word };
        if letter != b'.' {
            let child = self.children[usize::from(letter - b'a')].as_ref();
            return child.is_some_and(|child| child.matches(pattern, i + 1));
        }
        // Any child could be the dot, so one failure settles nothing.
        let mut children = self.children.iter().flatten();
        children.any(|child| child.matches(pattern, i + 1))
    }
}
