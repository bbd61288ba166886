func copyRandomList(head *Node) *Node {
	copies := map[*Node]*Node{}
	for node := head; node != nil; node = node.Next {
		copies[node] = &Node{Val: node.Val}
	}
	// Every node has its copy by now, and nil looks up as nil.
	for node, clone := range copies {
		clone.Next = copies[node.Next]
		clone.Random = copies[node.Random]
	}
	return copies[head]
}
