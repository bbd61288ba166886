#[derive(Default)]
struct Trie {
    children: [Option<Box<Trie>>; 26],
    ends_word: bool,
}

impl Trie {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            let child = &mut node.children[usize::from(letter - b'a')];
            node = child.get_or_insert_with(Box::default);
        }
        // Every prefix has a node, so only the flag tells a whole word.
        node.ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.walk(&word).is_some_and(|node| node.ends_word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.walk(&prefix).is_some()
    }

    fn walk(&self, letters: &str) -> Option<&Trie> {
        letters.bytes().try_fold(self, |node, letter| {
            node.children[usize::from(letter - b'a')].as_deref()
        })
    }
}
