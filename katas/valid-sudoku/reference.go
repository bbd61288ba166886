func isValidSudoku(board [][]byte) bool {
	var rows, columns, boxes [9][9]bool
	for r, row := range board {
		for c, cell := range row {
			if cell == '.' {
				continue
			}
			digit := cell - '1'
			// Each band of three rows holds three boxes.
			b := r/3*3 + c/3
			if rows[r][digit] || columns[c][digit] || boxes[b][digit] {
				return false
			}
			rows[r][digit] = true
			columns[c][digit] = true
			boxes[b][digit] = true
		}
	}
	return true
}
