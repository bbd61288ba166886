func coinChange(coins []int, amount int) int {
	// Above any real count, yet safe to add 1 to.
	impossible := amount + 1
	fewest := make([]int, amount+1)
	for total := 1; total <= amount; total++ {
		fewest[total] = impossible
	}
	for _, coin := range coins {
		// Going upwards lets a coin be used again.
		for total := coin; total <= amount; total++ {
			fewest[total] = min(fewest[total], fewest[total-coin]+1)
		}
	}
	if fewest[amount] == impossible {
		return -1
	}
	return fewest[amount]
}
