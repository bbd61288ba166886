func rob(nums []int) int {
	before, best := 0, 0
	for _, coins := range nums {
		// Taking this house rules out the last, so build on before.
		before, best = best, max(best, before+coins)
	}
	return best
}
