func uniquePaths(m int, n int) int {
	routes := make([]int, n)
	for column := range routes {
		routes[column] = 1
	}
	for range m - 1 {
		for column := 1; column < n; column++ {
			// The old entry is the cell above; add the one on the left.
			routes[column] += routes[column-1]
		}
	}
	return routes[n-1]
}
