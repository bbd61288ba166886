impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let mut values = Vec::new();
        let (mut r, mut c, mut dr, mut dc) = (0, -1, 0, 1);
        let (mut run, mut next_run) = (matrix[0].len(), matrix.len() - 1);
        while run > 0 {
            for _ in 0..run {
                (r, c) = (r + dr, c + dc);
                values.push(matrix[r as usize][c as usize]);
            }
            // Turn right. The way back will be one shorter than this run.
            (dr, dc) = (dc, -dr);
            (run, next_run) = (next_run, run - 1);
        }
        values
    }
}
