func search(nums []int, target int) int {
	// All before low are too small; none from high on is.
	low, high := 0, len(nums)
	for low < high {
		middle := low + (high-low)/2
		if nums[middle] < target {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low < len(nums) && nums[low] == target {
		return low
	}
	return -1
}
