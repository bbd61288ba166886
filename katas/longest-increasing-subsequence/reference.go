func lengthOfLIS(nums []int) int {
	// tails[k] is the smallest end of a rising chain of k + 1 items.
	var tails []int
	for _, number := range nums {
		at, _ := slices.BinarySearch(tails, number)
		if at == len(tails) {
			tails = append(tails, number)
		} else {
			tails[at] = number
		}
	}
	return len(tails)
}
