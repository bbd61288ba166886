impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        // Two reflections make a turn: top to bottom, then the diagonal.
        matrix.reverse();
        for r in 0..matrix.len() {
            for c in 0..r {
                (matrix[r][c], matrix[c][r]) = (matrix[c][r], matrix[r][c]);
            }
        }
    }
}
