use std::collections::HashSet;

impl Solution {
    pub fn ladder_length(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> i32 {
        let mut unused: HashSet<Vec<u8>> =
            word_list.into_iter().map(String::into_bytes).collect();
        unused.remove(begin_word.as_bytes());
        let (mut layer, mut length) = (vec![begin_word.into_bytes()], 1);
        while !layer.is_empty() {
            if layer.iter().any(|word| word == end_word.as_bytes()) {
                return length;
            }
            let mut following = Vec::new();
            for word in layer {
                for i in 0..word.len() {
                    let mut changed = word.clone();
                    for letter in b'a'..=b'z' {
                        changed[i] = letter;
                        // No later chain to this word can be shorter.
                        if unused.remove(&changed) {
                            following.push(changed.clone());
                        }
                    }
                }
            }
            layer = following;
            length += 1;
        }
        0
    }
}
