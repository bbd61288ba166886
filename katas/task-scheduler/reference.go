func leastInterval(tasks []byte, n int) int {
	counts := map[byte]int{}
	for _, task := range tasks {
		counts[task]++
	}
	var waiting maxHeap
	for _, count := range counts {
		heap.Push(&waiting, count)
	}
	slots := 0
	for len(waiting) > 0 {
		// The commonest kinds go first; rare ones can fill later gaps.
		var running []int
		for len(waiting) > 0 && len(running) <= n {
			running = append(running, heap.Pop(&waiting).(int))
		}
		for _, count := range running {
			if count > 1 {
				heap.Push(&waiting, count-1)
			}
		}
		// The last round ends with its last job.
		if len(waiting) == 0 {
			slots += len(running)
		} else {
			slots += n + 1
		}
	}
	return slots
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
