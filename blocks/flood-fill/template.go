type cell struct{ r, c int }

var steps = []cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func flood(canEnter [][]bool, starts []cell) map[cell]bool {
	rows, columns := len(canEnter), len(canEnter[0])
	reached := map[cell]bool{}
	for _, at := range starts {
		reached[at] = true
	}
	stack := slices.Clone(starts)
	for len(stack) > 0 {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, step := range steps {
			y, x := at.r+step.r, at.c+step.c
			inside := 0 <= y && y < rows && 0 <= x && x < columns
			if inside && canEnter[y][x] && !reached[cell{y, x}] {
				// Marked now, so that no other neighbour pushes it.
				reached[cell{y, x}] = true
				stack = append(stack, cell{y, x})
			}
		}
	}
	return reached
}
