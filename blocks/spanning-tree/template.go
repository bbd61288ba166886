func prim(count int, cost func(a, b int) int) int {
	cheapest := make([]int, count)
	for node := range count {
		cheapest[node] = cost(0, node)
	}
	inTree := make([]bool, count)
	inTree[0] = true
	total := 0
	for range count - 1 {
		nearest := -1
		for node, edge := range cheapest {
			if !inTree[node] && (nearest < 0 || edge < cheapest[nearest]) {
				nearest = node
			}
		}
		inTree[nearest] = true
		total += cheapest[nearest]
		// An entry is one edge to the tree, not a route from the start.
		for node := range count {
			cheapest[node] = min(cheapest[node], cost(nearest, node))
		}
	}
	return total
}
