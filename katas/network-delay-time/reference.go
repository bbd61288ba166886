func networkDelayTime(times [][]int, n int, k int) int {
	links := make([][][]int, n+1)
	for _, link := range times {
		links[link[0]] = append(links[link[0]], link)
	}
	settled := map[int]bool{}
	arrivals := &minHeap{{0, k}}
	for arrivals.Len() > 0 {
		first := heap.Pop(arrivals).(arrival)
		if settled[first.node] {
			continue
		}
		// Every other arrival is no earlier, so none can beat this one.
		settled[first.node] = true
		if len(settled) == n {
			return first.time
		}
		for _, link := range links[first.node] {
			target, delay := link[1], link[2]
			heap.Push(arrivals, arrival{first.time + delay, target})
		}
	}
	return -1
}

type arrival struct{ time, node int }
type minHeap []arrival

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].time < h[j].time }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(arrival)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
