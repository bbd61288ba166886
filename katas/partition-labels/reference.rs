impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last = [0; 26];
        for (i, letter) in s.bytes().enumerate() {
            last[(letter - b'a') as usize] = i;
        }
        let mut lengths = Vec::new();
        let (mut start, mut end) = (0, 0);
        for (i, letter) in s.bytes().enumerate() {
            end = end.max(last[(letter - b'a') as usize]);
            // No letter seen so far comes again, so a cut is safe.
            if i == end {
                lengths.push((end + 1 - start) as i32);
                start = end + 1;
            }
        }
        lengths
    }
}
