func searchMatrix(matrix [][]int, target int) bool {
	columns := len(matrix[0])
	// Row after row, the cells are one sorted list.
	cell := func(index int) int {
		return matrix[index/columns][index%columns]
	}
	low, high := 0, len(matrix)*columns-1
	for low < high {
		middle := low + (high-low)/2
		if cell(middle) < target {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return cell(low) == target
}
