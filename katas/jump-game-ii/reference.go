func jump(nums []int) int {
	jumps, levelEnd, farthest := 0, 0, 0
	for i := range len(nums) - 1 {
		farthest = max(farthest, i+nums[i])
		// This level is used up, so going on costs one more jump.
		if i == levelEnd {
			jumps++
			levelEnd = farthest
		}
	}
	return jumps
}
