impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let columns = matrix[0].len();
        // Row after row, the cells are one sorted list.
        let cell = |index: usize| matrix[index / columns][index % columns];
        let (mut low, mut high) = (0, matrix.len() * columns - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if cell(middle) < target {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        cell(low) == target
    }
}
