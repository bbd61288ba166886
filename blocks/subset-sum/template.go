func countSubsets(items []int, target int) int {
	ways := make([]int, target+1)
	ways[0] = 1
	for _, item := range items {
		// Going downwards uses each item at most once.
		for total := target; total >= item; total-- {
			ways[total] += ways[total-item]
		}
	}
	return ways[target]
}
