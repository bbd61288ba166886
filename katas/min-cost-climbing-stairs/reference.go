func minCostClimbingStairs(cost []int) int {
	lower, upper := 0, 0
	for _, price := range cost {
		// Arrive from the cheaper of the two steps below.
		lower, upper = upper, price+min(lower, upper)
	}
	return min(lower, upper)
}
