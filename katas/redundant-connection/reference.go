func findRedundantConnection(edges [][]int) []int {
	parent := make([]int, len(edges)+1)
	for node := range parent {
		parent[node] = node
	}
	for _, edge := range edges {
		a, b := find(parent, edge[0]), find(parent, edge[1])
		// Already connected, so the rest of the cycle came earlier.
		if a == b {
			return edge
		}
		parent[a] = b
	}
	panic("n edges on n nodes have a cycle")
}

func find(parent []int, node int) int {
	for parent[node] != node {
		parent[node] = parent[parent[node]]
		node = parent[node]
	}
	return node
}
