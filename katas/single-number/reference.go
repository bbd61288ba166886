func singleNumber(nums []int) int {
	unpaired := 0
	for _, number := range nums {
		// A value's second copy undoes its first, wherever it stands.
		unpaired ^= number
	}
	return unpaired
}
