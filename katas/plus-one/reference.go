func plusOne(digits []int) []int {
	for i := len(digits) - 1; i >= 0; i-- {
		// Only a 9 passes the carry on; any other digit absorbs it.
		if digits[i] < 9 {
			digits[i]++
			return digits
		}
		digits[i] = 0
	}
	return append([]int{1}, digits...)
}
