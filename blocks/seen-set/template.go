func firstRepeat(items []int) (repeat int, found bool) {
	seen := map[int]bool{}
	for _, item := range items {
		// Ask before adding, or every item would find itself.
		if seen[item] {
			return item, true
		}
		seen[item] = true
	}
	return 0, false
}
