func stoneGameV(stoneValue []int) int {
	n := len(stoneValue)
	prefix := make([]int, n+1)
	for i, value := range stoneValue {
		prefix[i+1] = prefix[i] + value
	}
	// The best sum + score of any prefix (suffix) of stones i to j - 1.
	keepLeft, keepRight := make([][]int, n+1), make([][]int, n+1)
	for i := range n + 1 {
		keepLeft[i], keepRight[i] = make([]int, n+1), make([]int, n+1)
	}
	best := 0
	for i := n - 1; i >= 0; i-- {
		cut := i
		for j := i + 1; j <= n; j++ {
			total := prefix[j] - prefix[i]
			for 2*(prefix[cut+1]-prefix[i]) <= total {
				cut++
			}
			// Cuts up to here keep the left; later ones keep the right.
			rightFrom := cut + 1
			if tie := 2*(prefix[cut]-prefix[i]) == total; tie {
				rightFrom = cut
			}
			best = max(keepLeft[i][cut], keepRight[rightFrom][j])
			keepLeft[i][j] = max(keepLeft[i][j-1], total+best)
			keepRight[i][j] = max(keepRight[i+1][j], total+best)
		}
	}
	return best
}
