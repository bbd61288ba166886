func longestRise(items []int) int {
	// tails[k] is the smallest end of a rising chain of k + 1 items.
	var tails []int
	for _, item := range items {
		at, _ := slices.BinarySearch(tails, item)
		if at == len(tails) {
			tails = append(tails, item)
		} else {
			tails[at] = item
		}
	}
	return len(tails)
}
