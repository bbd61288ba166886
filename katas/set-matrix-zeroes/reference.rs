impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let clear_first_row = matrix[0].contains(&0);
        for r in 1..rows {
            for c in 0..columns {
                if matrix[r][c] == 0 {
                    // Both must become 0 anyway, so they can be the marks.
                    matrix[r][0] = 0;
                    matrix[0][c] = 0;
                }
            }
        }
        for r in 1..rows {
            // From the right, so that the row's mark is overwritten last.
            for c in (0..columns).rev() {
                if matrix[r][0] == 0 || matrix[0][c] == 0 {
                    matrix[r][c] = 0;
                }
            }
        }
        if clear_first_row {
            matrix[0].fill(0);
        }
    }
}
