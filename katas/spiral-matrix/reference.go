func spiralOrder(matrix [][]int) []int {
	var values []int
	r, c, dr, dc := 0, -1, 0, 1
	run, nextRun := len(matrix[0]), len(matrix)-1
	for run > 0 {
		for range run {
			r, c = r+dr, c+dc
			values = append(values, matrix[r][c])
		}
		// Turn right. The way back will be one shorter than this run.
		dr, dc = dc, -dr
		run, nextRun = nextRun, run-1
	}
	return values
}
