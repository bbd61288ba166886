func bestOrder(n int, gain func(left, k, right int) int) int {
	best := make([][]int, n)
	for left := n - 1; left >= 0; left-- {
		best[left] = make([]int, n)
		for right := left + 2; right < n; right++ {
			most := math.MinInt
			for k := left + 1; k < right; k++ {
				// k goes last, so its two sides are independent.
				sides := best[left][k] + best[k][right]
				most = max(most, sides+gain(left, k, right))
			}
			best[left][right] = most
		}
	}
	return best[0][n-1]
}
