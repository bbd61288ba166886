func spiral(rows, columns int) [][2]int {
	var cells [][2]int
	r, c, dr, dc := 0, -1, 0, 1
	run, nextRun := columns, rows-1
	for run > 0 {
		for range run {
			r, c = r+dr, c+dc
			cells = append(cells, [2]int{r, c})
		}
		// Turn right. The way back will be one shorter than this run.
		dr, dc = dc, -dr
		run, nextRun = nextRun, run-1
	}
	return cells
}
