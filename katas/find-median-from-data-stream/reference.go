type MedianFinder struct {
	lower minHeap // Negated, to make a max-heap.
	upper minHeap
}

func Constructor() MedianFinder {
	return MedianFinder{}
}

func (f *MedianFinder) AddNum(num int) {
	// Passing the largest up keeps all of lower at or below upper.
	heap.Push(&f.lower, -num)
	heap.Push(&f.upper, -heap.Pop(&f.lower).(int))
	if len(f.upper) > len(f.lower) {
		heap.Push(&f.lower, -heap.Pop(&f.upper).(int))
	}
}

func (f *MedianFinder) FindMedian() float64 {
	if len(f.lower) > len(f.upper) {
		return float64(-f.lower[0])
	}
	return float64(-f.lower[0]+f.upper[0]) / 2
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
