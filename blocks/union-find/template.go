func find(parent []int, node int) int {
	for parent[node] != node {
		// Skipping to the grandparent halves the path for next time.
		parent[node] = parent[parent[node]]
		node = parent[node]
	}
	return node
}

// Each node starts as its own parent. False if already together.
func union(parent []int, a, b int) bool {
	a, b = find(parent, a), find(parent, b)
	parent[a] = b
	return a != b
}
