func countRoutes(blocked [][]bool) int {
	routes := make([]int, len(blocked[0]))
	routes[0] = 1
	for _, row := range blocked {
		for column, wall := range row {
			if wall {
				routes[column] = 0
			} else if column > 0 {
				// The old entry is the cell above; add the left one.
				routes[column] += routes[column-1]
			}
		}
	}
	return routes[len(routes)-1]
}
