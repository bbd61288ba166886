func fewestItems(items []int, target int) int {
	unreachable := target + 1
	fewest := make([]int, target+1)
	for amount := 1; amount <= target; amount++ {
		fewest[amount] = unreachable
	}
	for _, item := range items {
		// Going upwards lets an item be used again.
		for amount := item; amount <= target; amount++ {
			fewest[amount] = min(fewest[amount], fewest[amount-item]+1)
		}
	}
	if fewest[target] == unreachable {
		return -1
	}
	return fewest[target]
}
