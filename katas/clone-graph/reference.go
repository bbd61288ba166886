func cloneGraph(node *Node) *Node {
	if node == nil {
		return nil
	}
	return copyOf(node, map[*Node]*Node{})
}

func copyOf(original *Node, copies map[*Node]*Node) *Node {
	if clone, ok := copies[original]; ok {
		return clone
	}
	clone := &Node{Val: original.Val}
	// Recorded first, because the neighbours lead back here.
	copies[original] = clone
	for _, other := range original.Neighbors {
		clone.Neighbors = append(clone.Neighbors, copyOf(other, copies))
	}
	return clone
}
