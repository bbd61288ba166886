impl Solution {
    pub fn grundy(n: i32) -> i32 {
        let n = n as usize;
        let mut values = vec![0; n + 1];
        for heap in 1..=n {
            // Three moves cannot reach all of the values 0 to 3.
            let mut reached = [false; 4];
            for take in [1, 3, 4] {
                if take <= heap {
                    reached[values[heap - take]] = true;
                }
            }
            // Count up to the first value that no move reaches.
            while reached[values[heap]] {
                values[heap] += 1;
            }
        }
        values[n] as i32
    }
}
