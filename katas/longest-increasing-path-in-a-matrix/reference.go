type cell struct{ r, c int }

var steps = []cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func longestIncreasingPath(matrix [][]int) int {
	rows, columns := len(matrix), len(matrix[0])
	larger := func(at cell) (found []cell) {
		for _, step := range steps {
			y, x := at.r+step.r, at.c+step.c
			inside := 0 <= y && y < rows && 0 <= x && x < columns
			if inside && matrix[y][x] > matrix[at.r][at.c] {
				found = append(found, cell{y, x})
			}
		}
		return found
	}
	var cells []cell
	smaller := map[cell]int{}
	for r := range rows {
		for c := range columns {
			cells = append(cells, cell{r, c})
			for _, to := range larger(cell{r, c}) {
				smaller[to]++
			}
		}
	}
	layer := slices.DeleteFunc(cells, func(at cell) bool {
		return smaller[at] > 0
	})
	layers := 0
	for len(layer) > 0 {
		var following []cell
		for _, at := range layer {
			for _, to := range larger(at) {
				// A cell waits for the longest path that leads to it.
				smaller[to]--
				if smaller[to] == 0 {
					following = append(following, to)
				}
			}
		}
		layer = following
		layers++
	}
	return layers
}
