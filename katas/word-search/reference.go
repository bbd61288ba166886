func exist(board [][]byte, word string) bool {
	rows, columns := len(board), len(board[0])
	var trace func(r, c, k int) bool
	trace = func(r, c, k int) bool {
		inside := 0 <= r && r < rows && 0 <= c && c < columns
		if !inside || board[r][c] != word[k] {
			return false
		}
		if k == len(word)-1 {
			return true
		}
		// Closed for this trace only: another may need the cell.
		board[r][c] = '#'
		found := trace(r+1, c, k+1) || trace(r-1, c, k+1) ||
			trace(r, c+1, k+1) || trace(r, c-1, k+1)
		board[r][c] = word[k]
		return found
	}
	for r := range rows {
		for c := range columns {
			if trace(r, c, 0) {
				return true
			}
		}
	}
	return false
}
