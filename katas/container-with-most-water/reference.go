func maxArea(height []int) int {
	left, right := 0, len(height)-1
	most := 0
	for left < right {
		area := (right - left) * min(height[left], height[right])
		most = max(most, area)
		// The lower wall can do no better with a nearer partner.
		if height[left] < height[right] {
			left++
		} else {
			right--
		}
	}
	return most
}
