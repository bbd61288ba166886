func sameItems(first, second []int) bool {
	surplus := map[int]int{}
	for _, item := range first {
		surplus[item]++
	}
	for _, item := range second {
		surplus[item]--
	}
	// A count below 0 is an extra in second, so it fails too.
	for _, count := range surplus {
		if count != 0 {
			return false
		}
	}
	return true
}
