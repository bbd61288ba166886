impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        fn search(
            n: usize,
            queens: &mut Vec<usize>,
            found: &mut Vec<Vec<String>>,
        ) {
            let row = queens.len();
            if row == n {
                let draw = |&column: &usize| {
                    ".".repeat(column) + "Q" + &".".repeat(n - column - 1)
                };
                found.push(queens.iter().map(draw).collect());
                return;
            }
            for column in 0..n {
                if queens.iter().enumerate().all(|(r, &c)| {
                    c != column && c.abs_diff(column) != row - r
                }) {
                    queens.push(column);
                    search(n, queens, found);
                    queens.pop();
                }
            }
        }
        let mut found = Vec::new();
        search(n as usize, &mut Vec::new(), &mut found);
        found
    }
}
