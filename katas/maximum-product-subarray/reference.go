func maxProduct(nums []int) int {
	highest, lowest, best := 1, 1, nums[0]
	for _, number := range nums {
		// A negative number turns the lowest product into the highest.
		fromHigh, fromLow := highest*number, lowest*number
		highest = max(number, fromHigh, fromLow)
		lowest = min(number, fromHigh, fromLow)
		best = max(best, highest)
	}
	return best
}
