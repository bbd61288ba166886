func keepOnly(node *ListNode, isWanted func(*ListNode) bool) *ListNode {
	// The dummy lets the first node be appended like any other.
	dummy := &ListNode{}
	tail := dummy
	for ; node != nil; node = node.Next {
		if isWanted(node) {
			tail.Next = node
			tail = node
		}
	}
	tail.Next = nil
	return dummy.Next
}
