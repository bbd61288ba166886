func reorderList(head *ListNode) {
	slow, fast := head, head.Next
	for fast != nil && fast.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
	}
	rest := slow.Next
	slow.Next = nil

	// Reversed, the back half gives up its nodes from the far end.
	var back *ListNode
	for rest != nil {
		following := rest.Next
		rest.Next = back
		back, rest = rest, following
	}

	front := head
	for back != nil {
		nextFront, nextBack := front.Next, back.Next
		front.Next, back.Next = back, nextFront
		front, back = nextFront, nextBack
	}
}
