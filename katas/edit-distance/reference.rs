impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut above: Vec<i32> = (0..=word2.len() as i32).collect();
        for a in word1.bytes() {
            let mut row = vec![above[0] + 1];
            for (j, b) in word2.bytes().enumerate() {
                if a == b {
                    row.push(above[j]);
                } else {
                    // Change, remove or add: each leaves shorter prefixes.
                    row.push(1 + above[j].min(above[j + 1]).min(row[j]));
                }
            }
            above = row;
        }
        above[word2.len()]
    }
}
