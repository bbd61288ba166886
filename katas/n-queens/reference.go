func solveNQueens(n int) [][]string {
	var found [][]string
	var queens []int
	columns := make([]bool, n)
	rising, falling := make([]bool, 2*n), make([]bool, 2*n)
	var search func(row int)
	search = func(row int) {
		if row == n {
			found = append(found, draw(queens))
			return
		}
		for column := range n {
			// Along a diagonal, either the sum or the difference is fixed.
			up, down := row+column, n+row-column
			if columns[column] || rising[up] || falling[down] {
				continue
			}
			columns[column], rising[up], falling[down] = true, true, true
			queens = append(queens, column)
			search(row + 1)
			queens = queens[:len(queens)-1]
			columns[column], rising[up], falling[down] = false, false, false
		}
	}
	search(0)
	return found
}

func draw(queens []int) []string {
	dots := strings.Repeat(".", len(queens))
	var board []string
	for _, column := range queens {
		board = append(board, dots[:column]+"Q"+dots[column+1:])
	}
	return board
}
