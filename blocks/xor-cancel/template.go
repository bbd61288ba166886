func oddOneOut(items []int, expected ...int) int {
	unpaired := 0
	// Whatever occurs twice across the two lists cancels.
	for _, value := range items {
		unpaired ^= value
	}
	for _, value := range expected {
		unpaired ^= value
	}
	return unpaired
}
