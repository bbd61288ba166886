#[derive(Default)]
struct Board {
    found: Vec<Vec<String>>,
    queens: Vec<usize>,
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
}

impl Board {
    fn search(&mut self, n: usize, row: usize) {
        if row == n {
            let draw = |&column: &usize| {
                ".".repeat(column) + "Q" + &".".repeat(n - column - 1)
            };
            self.found.push(self.queens.iter().map(draw).collect());
            return;
        }
        for column in 0..n {
            // Along a diagonal, either the sum or the difference is fixed.
            let (up, down) = (row + column, n + row - column);
            if self.columns[column] || self.rising[up] || self.falling[down] {
                continue;
            }
            self.mark(column, up, down, true);
            self.queens.push(column);
            self.search(n, row + 1);
            self.queens.pop();
            self.mark(column, up, down, false);
        }
    }

    fn mark(&mut self, column: usize, up: usize, down: usize, taken: bool) {
        self.columns[column] = taken;
        self.rising[up] = taken;
        self.falling[down] = taken;
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut board = Board {
            columns: vec![false; n],
            rising: vec![false; 2 * n],
            falling: vec![false; 2 * n],
            ..Board::default()
        };
        board.search(n, 0);
        board.found
    }
}
