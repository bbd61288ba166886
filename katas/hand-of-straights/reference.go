func isNStraightHand(hand []int, groupSize int) bool {
	counts := map[int]int{}
	for _, card := range hand {
		counts[card]++
	}
	slices.Sort(hand)
	for _, first := range hand {
		// Nothing lower is left, so each of these cards begins a group.
		groups := counts[first]
		if groups == 0 {
			continue
		}
		for card := first; card < first+groupSize; card++ {
			counts[card] -= groups
			if counts[card] < 0 {
				return false
			}
		}
	}
	return true
}
