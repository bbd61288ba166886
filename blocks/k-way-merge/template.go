func merged(rows [][]int) []int {
	var fronts rowHeap
	for _, row := range rows {
		if len(row) > 0 {
			heap.Push(&fronts, row)
		}
	}
	var values []int
	for len(fronts) > 0 {
		row := heap.Pop(&fronts).([]int)
		values = append(values, row[0])
		// Only this row has a new front; the others stand as they were.
		if len(row) > 1 {
			heap.Push(&fronts, row[1:])
		}
	}
	return values
}

type rowHeap [][]int

func (h rowHeap) Len() int           { return len(h) }
func (h rowHeap) Less(i, j int) bool { return h[i][0] < h[j][0] }
func (h rowHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *rowHeap) Push(x any)        { *h = append(*h, x.([]int)) }

func (h *rowHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
