type edge struct{ other, price int }

func cheapest(start int, edges [][]edge) map[int]int {
	settled := map[int]int{}
	offers := &minHeap{{0, start}}
	for offers.Len() > 0 {
		best := heap.Pop(offers).(offer)
		if _, ok := settled[best.node]; ok {
			continue
		}
		// Every other offer is at least as dear, so this cost is final.
		settled[best.node] = best.cost
		for _, next := range edges[best.node] {
			heap.Push(offers, offer{best.cost + next.price, next.other})
		}
	}
	return settled
}

type offer struct{ cost, node int }
type minHeap []offer

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].cost < h[j].cost }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(offer)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
