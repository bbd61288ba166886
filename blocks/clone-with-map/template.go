func clone(node *Node, copies map[*Node]*Node) *Node {
	if twin, ok := copies[node]; ok {
		return twin
	}
	twin := &Node{Val: node.Val}
	// Recorded before any link is followed, so that a cycle finds it.
	copies[node] = twin
	for _, other := range node.Neighbors {
		twin.Neighbors = append(twin.Neighbors, clone(other, copies))
	}
	return twin
}
