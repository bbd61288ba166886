func validTree(n int, edges [][]int) bool {
	if len(edges) != n-1 {
		return false
	}
	parent := make([]int, n)
	for node := range parent {
		parent[node] = node
	}
	for _, edge := range edges {
		a, b := find(parent, edge[0]), find(parent, edge[1])
		// With n - 1 edges, each one must join two separate pieces.
		if a == b {
			return false
		}
		parent[a] = b
	}
	return true
}

func find(parent []int, node int) int {
	for parent[node] != node {
		parent[node] = parent[parent[node]]
		node = parent[node]
	}
	return node
}
