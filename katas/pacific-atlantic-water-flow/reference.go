type cell struct{ r, c int }

var steps = []cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func pacificAtlantic(heights [][]int) [][]int {
	pacific := climb(heights, 0, 0)
	atlantic := climb(heights, len(heights)-1, len(heights[0])-1)
	var both [][]int
	for at := range pacific {
		if atlantic[at] {
			both = append(both, []int{at.r, at.c})
		}
	}
	return both
}

func climb(heights [][]int, shoreRow, shoreColumn int) map[cell]bool {
	rows, columns := len(heights), len(heights[0])
	var stack []cell
	reached := map[cell]bool{}
	reach := func(at cell) {
		if !reached[at] {
			reached[at] = true
			stack = append(stack, at)
		}
	}
	for c := range columns {
		reach(cell{shoreRow, c})
	}
	for r := range rows {
		reach(cell{r, shoreColumn})
	}
	for len(stack) > 0 {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, step := range steps {
			y, x := at.r+step.r, at.c+step.c
			inside := 0 <= y && y < rows && 0 <= x && x < columns
			// A cell that is no lower can drain through this one.
			if inside && heights[y][x] >= heights[at.r][at.c] {
				reach(cell{y, x})
			}
		}
	}
	return reached
}
