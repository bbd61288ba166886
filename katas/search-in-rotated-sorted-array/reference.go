func search(nums []int, target int) int {
	low, high := 0, len(nums)-1
	for low < high {
		middle := low + (high-low)/2
		// One half is sorted, and its ends say if it holds the target.
		var inLeftHalf bool
		if nums[low] <= nums[middle] {
			inLeftHalf = nums[low] <= target && target <= nums[middle]
		} else {
			inLeftHalf = !(nums[middle] < target && target <= nums[high])
		}
		if inLeftHalf {
			high = middle
		} else {
			low = middle + 1
		}
	}
	if nums[low] == target {
		return low
	}
	return -1
}
