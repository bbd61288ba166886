impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let matrix = &matrix;
        let larger = |(r, c): (usize, usize)| {
            let around = [
                (r + 1, c),
                (r.wrapping_sub(1), c),
                (r, c + 1),
                (r, c.wrapping_sub(1)),
            ];
            around.into_iter().filter(move |&(y, x)| {
                y < rows && x < columns && matrix[y][x] > matrix[r][c]
            })
        };
        let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let mut smaller = vec![vec![0; columns]; rows];
        for (y, x) in cells.clone().flat_map(larger) {
            smaller[y][x] += 1;
        }
        let mut layer: Vec<_> =
            cells.filter(|&(r, c)| smaller[r][c] == 0).collect();
        let mut layers = 0;
        while !layer.is_empty() {
            layers += 1;
            for (y, x) in
                std::mem::take(&mut layer).into_iter().flat_map(larger)
            {
                smaller[y][x] -= 1;
                if smaller[y][x] == 0 {
                    layer.push((y, x));
                }
            }
        }
        layers
    }
}
