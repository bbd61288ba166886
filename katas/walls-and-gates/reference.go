const empty = math.MaxInt32

type cell struct{ r, c int }

var steps = []cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func wallsAndGates(rooms [][]int) {
	rows, columns := len(rooms), len(rooms[0])
	var queue []cell
	for r := range rows {
		for c := range columns {
			if rooms[r][c] == 0 {
				queue = append(queue, cell{r, c})
			}
		}
	}
	for len(queue) > 0 {
		at := queue[0]
		queue = queue[1:]
		for _, step := range steps {
			y, x := at.r+step.r, at.c+step.c
			inside := 0 <= y && y < rows && 0 <= x && x < columns
			if inside && rooms[y][x] == empty {
				// Nearer cells leave the queue first, so this is final.
				rooms[y][x] = rooms[at.r][at.c] + 1
				queue = append(queue, cell{y, x})
			}
		}
	}
}
