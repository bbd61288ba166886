func reverseList(head *ListNode) *ListNode {
	var done *ListNode
	for head != nil {
		// Turning the link round would lose the rest, so save it first.
		following := head.Next
		head.Next = done
		done, head = head, following
	}
	return done
}
