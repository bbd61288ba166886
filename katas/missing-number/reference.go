func missingNumber(nums []int) int {
	unpaired := len(nums)
	for i, number := range nums {
		// Each value that is present cancels the equal index, or n.
		unpaired ^= i ^ number
	}
	return unpaired
}
