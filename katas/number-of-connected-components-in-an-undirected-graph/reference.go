func countComponents(n int, edges [][]int) int {
	parent := make([]int, n)
	for node := range parent {
		parent[node] = node
	}
	pieces := n
	for _, edge := range edges {
		a, b := find(parent, edge[0]), find(parent, edge[1])
		if a != b {
			// A root brings its whole piece along.
			parent[a] = b
			pieces--
		}
	}
	return pieces
}

func find(parent []int, node int) int {
	for parent[node] != node {
		parent[node] = parent[parent[node]]
		node = parent[node]
	}
	return node
}
