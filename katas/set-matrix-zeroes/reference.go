func setZeroes(matrix [][]int) {
	rows, columns := len(matrix), len(matrix[0])
	clearFirstRow := slices.Contains(matrix[0], 0)
	for r := 1; r < rows; r++ {
		for c := range columns {
			if matrix[r][c] == 0 {
				// Both must become 0 anyway, so they can be the marks.
				matrix[r][0], matrix[0][c] = 0, 0
			}
		}
	}
	for r := 1; r < rows; r++ {
		// From the right, so that the row's mark is overwritten last.
		for c := columns - 1; c >= 0; c-- {
			if matrix[r][0] == 0 || matrix[0][c] == 0 {
				matrix[r][c] = 0
			}
		}
	}
	if clearFirstRow {
		clear(matrix[0])
	}
}
