func stoneGameIII(stoneValue []int) string {
	n := len(stoneValue)
	lead := make([]int, n+1)
	for i := n - 1; i >= 0; i-- {
		// What you take, minus the opponent's lead on the rest.
		taken := stoneValue[i]
		lead[i] = taken - lead[i+1]
		for end := i + 2; end <= min(i+3, n); end++ {
			taken += stoneValue[end-1]
			lead[i] = max(lead[i], taken-lead[end])
		}
	}
	switch {
	case lead[0] > 0:
		return "Alice"
	case lead[0] < 0:
		return "Bob"
	default:
		return "Tie"
	}
}
