func numSquares(n int) int {
	// To begin with, every total is made of ones.
	fewest := make([]int, n+1)
	for total := range fewest {
		fewest[total] = total
	}
	for root := 2; root*root <= n; root++ {
		square := root * root
		// Going upwards lets a square be used again.
		for total := square; total <= n; total++ {
			fewest[total] = min(fewest[total], fewest[total-square]+1)
		}
	}
	return fewest[n]
}
