func minCostConnectPoints(points [][]int) int {
	n := len(points)
	cheapest := make([]int, n)
	for i := 1; i < n; i++ {
		cheapest[i] = math.MaxInt
	}
	inTree := make([]bool, n)
	total := 0
	for range n {
		// The cheapest wire out of the tree is always safe to take.
		nearest := -1
		for i, cost := range cheapest {
			if !inTree[i] && (nearest < 0 || cost < cheapest[nearest]) {
				nearest = i
			}
		}
		inTree[nearest] = true
		total += cheapest[nearest]
		x, y := points[nearest][0], points[nearest][1]
		for i, point := range points {
			cheapest[i] = min(cheapest[i], abs(x-point[0])+abs(y-point[1]))
		}
	}
	return total
}

func abs(value int) int {
	return max(value, -value)
}
