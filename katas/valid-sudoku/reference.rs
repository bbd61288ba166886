impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let [mut rows, mut columns, mut boxes] = [[[false; 9]; 9]; 3];
        for (r, row) in board.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                if cell == '.' {
                    continue;
                }
                let digit = cell as usize - '1' as usize;
                // Each band of three rows holds three boxes.
                let b = r / 3 * 3 + c / 3;
                for seen in [&mut rows[r], &mut columns[c], &mut boxes[b]] {
                    if seen[digit] {
                        return false;
                    }
                    seen[digit] = true;
                }
            }
        }
        true
    }
}
