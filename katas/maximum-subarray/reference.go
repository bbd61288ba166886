func maxSubArray(nums []int) int {
	endingHere, best := 0, nums[0]
	for _, number := range nums {
		// A negative sum so far can only hurt, so start afresh.
		endingHere = max(number, endingHere+number)
		best = max(best, endingHere)
	}
	return best
}
