impl Solution {
    pub fn grundy(n: i32) -> i32 {
        let n = n as usize;
        let mut values = vec![0; n + 1];
        for heap in 1..=n {
            let mut mex = 0;
            while [1, 3, 4]
                .iter()
                .any(|&take| take <= heap && values[heap - take] == mex)
            {
                mex += 1;
            }
            values[heap] = mex;
        }
        values[n]
    }
}
