impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let n = n as usize;
        let mut routes = vec![1; n];
        for _ in 1..m {
            for column in 1..n {
                // The old entry is the cell above; add the one on the left.
                routes[column] += routes[column - 1];
            }
        }
        routes[n - 1]
    }
}
