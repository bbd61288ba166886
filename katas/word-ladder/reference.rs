use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> i32 {
        let mut unused: HashSet<Vec<u8>> =
            word_list.into_iter().map(String::into_bytes).collect();
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word.as_bytes() {
                return length;
            }
            for position in 0..word.len() {
                let mut changed = word.clone();
                for letter in b'a'..=b'z' {
                    changed[position] = letter;
                    if let Some(next) = unused.take(&changed) {
                        queue.push_back((next, length + 1));
                    }
                }
            }
        }
        0
    }
}
