impl Solution {
    pub fn is_valid(s: String) -> bool {
        // What opened last must close first, so its closer is on top.
        let mut expected = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => expected.push(')'),
                '[' => expected.push(']'),
                '{' => expected.push('}'),
                closer => {
                    if expected.pop() != Some(closer) {
                        return false;
                    }
                }
            }
        }
        expected.is_empty()
    }
}
