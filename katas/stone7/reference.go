func stoneGameVII(stones []int) int {
	n := len(stones)
	// In round i, lead[j] is the mover's lead on stones i to j.
	lead := make([]int, n)
	for i := n - 1; i >= 0; i-- {
		total := stones[i]
		for j := i + 1; j < n; j++ {
			total += stones[j]
			// Score what remains, minus the opponent's lead on it.
			dropLeft := total - stones[i] - lead[j]
			dropRight := total - stones[j] - lead[j-1]
			lead[j] = max(dropLeft, dropRight)
		}
	}
	return lead[n-1]
}
