use std::collections::HashMap;

#[derive(Default)]
struct Trie {
    children: HashMap<char, Trie>,
    ends_word: bool,
}

impl Trie {
    fn insert(&mut self, word: &str) {
        let mut node = self;
        for letter in word.chars() {
            node = node.children.entry(letter).or_default();
        }
        // Every prefix has a node, so only the flag tells a whole word.
        node.ends_word = true;
    }

    fn walk(&self, prefix: &str) -> Option<&Trie> {
        let mut node = self;
        for letter in prefix.chars() {
            node = node.children.get(&letter)?;
        }
        Some(node)
    }
}
