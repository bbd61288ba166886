func rob(nums []int) int {
	n := len(nums)
	if n == 1 {
		return nums[0]
	}
	// One end or the other is left out, which opens the ring.
	return max(row(nums[1:]), row(nums[:n-1]))
}

func row(houses []int) int {
	before, best := 0, 0
	for _, coins := range houses {
		before, best = best, max(best, before+coins)
	}
	return best
}
