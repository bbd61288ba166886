func reverse(rest *ListNode) *ListNode {
	var done *ListNode
	for rest != nil {
		// Turning the link round would lose the rest, so save it first.
		following := rest.Next
		rest.Next = done
		done, rest = rest, following
	}
	return done
}
