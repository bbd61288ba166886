type cell struct{ r, c int }

var steps = []cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func swimInWater(grid [][]int) int {
	n := len(grid)
	seen := map[cell]bool{{0, 0}: true}
	shore := &minHeap{{grid[0][0], 0, 0}}
	for {
		lowest := heap.Pop(shore).(offer)
		level, r, c := lowest.level, lowest.r, lowest.c
		if r == n-1 && c == n-1 {
			return level
		}
		for _, step := range steps {
			y, x := r+step.r, c+step.c
			if 0 <= y && y < n && 0 <= x && x < n && !seen[cell{y, x}] {
				// Levels only rise, so a cell's first offer is its best.
				seen[cell{y, x}] = true
				heap.Push(shore, offer{max(level, grid[y][x]), y, x})
			}
		}
	}
}

type offer struct{ level, r, c int }
type minHeap []offer

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].level < h[j].level }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(offer)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
