type cell struct{ r, c int }

func solve(board [][]byte) {
	rows, columns := len(board), len(board[0])
	var stack []cell
	for r := range rows {
		stack = append(stack, cell{r, 0}, cell{r, columns - 1})
	}
	for c := range columns {
		stack = append(stack, cell{0, c}, cell{rows - 1, c})
	}
	for len(stack) > 0 {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		r, c := at.r, at.c
		inside := 0 <= r && r < rows && 0 <= c && c < columns
		if inside && board[r][c] == 'O' {
			// Reached from the border, so it is safe.
			board[r][c] = 'S'
			stack = append(stack, cell{r + 1, c}, cell{r - 1, c})
			stack = append(stack, cell{r, c + 1}, cell{r, c - 1})
		}
	}
	for _, row := range board {
		for c := range row {
			if row[c] == 'S' {
				row[c] = 'O'
			} else {
				row[c] = 'X'
			}
		}
	}
}
