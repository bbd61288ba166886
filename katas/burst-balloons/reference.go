func maxCoins(nums []int) int {
	row := slices.Concat([]int{1}, nums, []int{1})
	n := len(row)
	// best[left][right] is for the balloons strictly between the two.
	best := make([][]int, n)
	for left := n - 1; left >= 0; left-- {
		best[left] = make([]int, n)
		for right := left + 2; right < n; right++ {
			// The last to burst has the two ends as its neighbours.
			ends := row[left] * row[right]
			for last := left + 1; last < right; last++ {
				sides := best[left][last] + best[last][right]
				earned := sides + ends*row[last]
				best[left][right] = max(best[left][right], earned)
			}
		}
	}
	return best[0][n-1]
}
