func findCheapestPrice(n int, flights [][]int, src int, dst int, k int) int {
	// Halved, so that adding a price cannot overflow.
	const inf = math.MaxInt / 2
	cheapest := make([]int, n)
	for city := range cheapest {
		cheapest[city] = inf
	}
	cheapest[src] = 0
	for range k + 1 {
		// Reading old prices lets a round add only one flight to a trip.
		before := slices.Clone(cheapest)
		for _, flight := range flights {
			source, target, price := flight[0], flight[1], flight[2]
			cheapest[target] = min(cheapest[target], before[source]+price)
		}
	}
	if cheapest[dst] == inf {
		return -1
	}
	return cheapest[dst]
}
