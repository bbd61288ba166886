type cell struct{ r, c int }

var steps = []cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func orangesRotting(grid [][]int) int {
	rows, columns := len(grid), len(grid[0])
	var layer []cell
	fresh, minutes := 0, 0
	for r := range rows {
		for c := range columns {
			switch grid[r][c] {
			case 1:
				fresh++
			case 2:
				layer = append(layer, cell{r, c})
			}
		}
	}
	for fresh > 0 && len(layer) > 0 {
		// What turns now waits a round to spread, so a round is a minute.
		var following []cell
		for _, at := range layer {
			for _, step := range steps {
				y, x := at.r+step.r, at.c+step.c
				inside := 0 <= y && y < rows && 0 <= x && x < columns
				if inside && grid[y][x] == 1 {
					grid[y][x] = 2
					following = append(following, cell{y, x})
				}
			}
		}
		layer = following
		fresh -= len(layer)
		minutes++
	}
	if fresh > 0 {
		return -1
	}
	return minutes
}
