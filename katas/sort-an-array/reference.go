func sortArray(nums []int) []int {
	if len(nums) < 2 {
		return nums
	}
	middle := len(nums) / 2
	left, right := sortArray(nums[:middle]), sortArray(nums[middle:])
	merged := make([]int, 0, len(nums))
	i, j := 0, 0
	for i < len(left) && j < len(right) {
		// The smallest unused item is at the front of one half.
		if left[i] <= right[j] {
			merged = append(merged, left[i])
			i++
		} else {
			merged = append(merged, right[j])
			j++
		}
	}
	merged = append(merged, left[i:]...)
	return append(merged, right[j:]...)
}
