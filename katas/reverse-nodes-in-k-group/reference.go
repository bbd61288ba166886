func reverseKGroup(head *ListNode, k int) *ListNode {
	length := 0
	for node := head; node != nil; node = node.Next {
		length++
	}
	dummy := &ListNode{}
	tail, rest := dummy, head
	for range length / k {
		first := rest
		var done *ListNode
		for range k {
			following := rest.Next
			rest.Next = done
			done, rest = rest, following
		}
		tail.Next = done
		// The run's first node is now its last, so the next joins there.
		tail = first
	}
	tail.Next = rest
	return dummy.Next
}
