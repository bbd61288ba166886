func splitsIntoRuns(cards []int, size int) bool {
	left := map[int]int{}
	for _, card := range cards {
		left[card]++
	}
	slices.Sort(cards)
	for _, first := range cards {
		if left[first] == 0 {
			continue
		}
		// The smallest card has no choice: it must begin a run.
		for card := first; card < first+size; card++ {
			if left[card] == 0 {
				return false
			}
			left[card]--
		}
	}
	return true
}
