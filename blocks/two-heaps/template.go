func add(lower, upper *minHeap, number int) {
	// lower holds negated numbers. Passing its largest up keeps the order.
	heap.Push(lower, -number)
	heap.Push(upper, -heap.Pop(lower).(int))
	if upper.Len() > lower.Len() {
		heap.Push(lower, -heap.Pop(upper).(int))
	}
}

type minHeap []int

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i] < h[j] }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(x any)        { *h = append(*h, x.(int)) }

func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
