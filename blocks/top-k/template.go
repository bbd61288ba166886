func kLargest(items []int, k int) []int {
	// A min-heap, so the weakest is on top, ready to be dropped.
	var kept minHeap
	for _, item := range items {
		heap.Push(&kept, item)
		if len(kept) > k {
			heap.Pop(&kept)
		}
	}
	return kept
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
