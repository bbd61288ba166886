func stoneGameVIII(stones []int) int {
	prefix := 0
	for _, stone := range stones {
		prefix += stone
	}
	lead := prefix
	for i := len(stones) - 1; i >= 2; i-- {
		prefix -= stones[i]
		// Stop before stone i, or keep the best move that goes further.
		lead = max(lead, prefix-lead)
	}
	return lead
}
