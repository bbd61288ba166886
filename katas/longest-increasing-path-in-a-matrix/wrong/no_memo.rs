fn longest(matrix: &[Vec<i32>], r: usize, c: usize) -> i32 {
    let mut best = 0;
    for (y, x) in [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))] {
        if y < matrix.len() && x < matrix[0].len() && matrix[y][x] > matrix[r][c] {
            best = best.max(longest(matrix, y, x));
        }
    }
    best + 1
}

fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
    let columns = matrix[0].len();
    (0..matrix.len() * columns)
        .map(|at| longest(&matrix, at / columns, at % columns))
        .max()
        .unwrap()
}
