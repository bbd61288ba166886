/// One less than 0 wraps to a huge index, which fails the bounds check.
fn around(r: usize, c: usize) -> [(usize, usize); 4] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(r + 1, c), (up, c), (r, c + 1), (r, left)]
}

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let matrix = &matrix;
        let larger = |(r, c): (usize, usize)| {
            around(r, c).into_iter().filter(move |&(y, x)| {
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
            let mut following = Vec::new();
            for (y, x) in layer.into_iter().flat_map(larger) {
                // A cell waits for the longest path that leads to it.
                smaller[y][x] -= 1;
                if smaller[y][x] == 0 {
                    following.push((y, x));
                }
            }
            layer = following;
            layers += 1;
        }
        layers
    }
}
