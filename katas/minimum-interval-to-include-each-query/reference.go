func minInterval(intervals [][]int, queries []int) []int {
	slices.SortFunc(intervals, func(a, b []int) int { return a[0] - b[0] })
	order := make([]int, len(queries))
	for index := range order {
		order[index] = index
	}
	byQuery := func(a, b int) int { return queries[a] - queries[b] }
	slices.SortFunc(order, byQuery)
	var opened spanHeap
	sizes := make([]int, len(queries))
	i := 0
	for _, index := range order {
		query := queries[index]
		for ; i < len(intervals) && intervals[i][0] <= query; i++ {
			left, right := intervals[i][0], intervals[i][1]
			heap.Push(&opened, span{right - left + 1, right})
		}
		// Queries only rise, so an interval that has closed stays closed.
		for len(opened) > 0 && opened[0].right < query {
			heap.Pop(&opened)
		}
		sizes[index] = -1
		if len(opened) > 0 {
			sizes[index] = opened[0].size
		}
	}
	return sizes
}

type span struct{ size, right int }

type spanHeap []span

func (h spanHeap) Len() int           { return len(h) }
func (h spanHeap) Less(i, j int) bool { return h[i].size < h[j].size }
func (h spanHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *spanHeap) Push(x any)        { *h = append(*h, x.(span)) }

func (h *spanHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
