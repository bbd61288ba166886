use std::collections::HashSet;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = HashSet::new();
        for (r, row) in board.iter().enumerate() {
            for (c, &digit) in row.iter().enumerate() {
                if digit == '.' {
                    continue;
                }
                for group in
                    [("row", r), ("column", c), ("box", r / 3 * 3 + c / 3)]
                {
                    if !seen.insert((group, digit)) {
                        return false;
                    }
                }
            }
        }
        true
    }
}
