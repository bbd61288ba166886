func lastStoneWeight(stones []int) int {
	weights := maxHeap(stones)
	heap.Init(&weights)
	for len(weights) > 1 {
		heaviest := heap.Pop(&weights).(int)
		second := heap.Pop(&weights).(int)
		// A stone of weight 0 harms nothing, and saves the empty case.
		heap.Push(&weights, heaviest-second)
	}
	return weights[0]
}

type maxHeap []int

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return h[i] > h[j] }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *maxHeap) Push(x any)        { *h = append(*h, x.(int)) }

func (h *maxHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
