func removeNthFromEnd(head *ListNode, n int) *ListNode {
	dummy := &ListNode{Next: head}
	leader, follower := dummy, dummy
	for range n {
		leader = leader.Next
	}
	// n nodes behind the last one is just before the one to remove.
	for leader.Next != nil {
		leader, follower = leader.Next, follower.Next
	}
	follower.Next = follower.Next.Next
	return dummy.Next
}
