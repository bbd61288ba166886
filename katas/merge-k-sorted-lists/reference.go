func mergeKLists(lists []*ListNode) *ListNode {
	var heads nodeHeap
	for _, node := range lists {
		if node != nil {
			heap.Push(&heads, node)
		}
	}
	dummy := &ListNode{}
	tail := dummy
	for len(heads) > 0 {
		node := heap.Pop(&heads).(*ListNode)
		tail.Next = node
		tail = node
		// Only this list has a new head; the others stand as they were.
		if node.Next != nil {
			heap.Push(&heads, node.Next)
		}
	}
	return dummy.Next
}

type nodeHeap []*ListNode

func (h nodeHeap) Len() int           { return len(h) }
func (h nodeHeap) Less(i, j int) bool { return h[i].Val < h[j].Val }
func (h nodeHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *nodeHeap) Push(x any)        { *h = append(*h, x.(*ListNode)) }

func (h *nodeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
