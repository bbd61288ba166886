use std::collections::BTreeMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        // HashMap saves a log factor; this keeps the groups in one order.
        let mut groups: BTreeMap<[u8; 26], Vec<String>> = BTreeMap::new();
        for word in strs {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            // Anagrams, and only anagrams, have the same counts.
            groups.entry(counts).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
