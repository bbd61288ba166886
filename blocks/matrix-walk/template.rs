fn spiral(rows: usize, columns: usize) -> Vec<(usize, usize)> {
    let mut cells = Vec::new();
    let (mut r, mut c, mut dr, mut dc) = (0, -1, 0, 1);
    let (mut run, mut next_run) = (columns, rows - 1);
    while run > 0 {
        for _ in 0..run {
            (r, c) = (r + dr, c + dc);
            cells.push((r as usize, c as usize));
        }
        // Turn right. The way back will be one shorter than this run.
        (dr, dc) = (dc, -dr);
        (run, next_run) = (next_run, run - 1);
    }
    cells
}
