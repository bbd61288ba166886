type cell struct{ r, c int }

var steps = []cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func numIslands(grid [][]byte) int {
	islands := 0
	for r := range grid {
		for c := range grid[r] {
			// Counted islands are gone, so any land is a new one.
			if grid[r][c] == '1' {
				islands++
				sink(grid, r, c)
			}
		}
	}
	return islands
}

func sink(grid [][]byte, row, column int) {
	rows, columns := len(grid), len(grid[0])
	grid[row][column] = '0'
	stack := []cell{{row, column}}
	for len(stack) > 0 {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, step := range steps {
			y, x := at.r+step.r, at.c+step.c
			inside := 0 <= y && y < rows && 0 <= x && x < columns
			if inside && grid[y][x] == '1' {
				grid[y][x] = '0'
				stack = append(stack, cell{y, x})
			}
		}
	}
}
