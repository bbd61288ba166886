const inf = math.MaxInt

func cheapest(count int, edges [][]int, start, rounds int) []int {
	costs := make([]int, count)
	for node := range costs {
		costs[node] = inf
	}
	costs[start] = 0
	for range rounds {
		// Reading old costs lets a round add only one edge to a route.
		before := slices.Clone(costs)
		for _, edge := range edges {
			source, target, price := edge[0], edge[1], edge[2]
			if before[source] != inf {
				costs[target] = min(costs[target], before[source]+price)
			}
		}
	}
	return costs
}
