func trap(height []int) int {
	left, right := 0, len(height)-1
	level, water := 0, 0
	for left < right {
		lower := min(height[left], height[right])
		// Both sides have a wall at least this high.
		level = max(level, lower)
		water += level - lower
		if height[left] < height[right] {
			left++
		} else {
			right--
		}
	}
	return water
}
