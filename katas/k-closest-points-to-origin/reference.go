func kClosest(points [][]int, k int) [][]int {
	// The furthest is on top, ready to be dropped.
	var nearest maxHeap
	for _, point := range points {
		heap.Push(&nearest, point)
		if len(nearest) > k {
			heap.Pop(&nearest)
		}
	}
	return nearest
}

func squared(point []int) int {
	return point[0]*point[0] + point[1]*point[1]
}

type maxHeap [][]int

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return squared(h[i]) > squared(h[j]) }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *maxHeap) Push(x any)        { *h = append(*h, x.([]int)) }

func (h *maxHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
