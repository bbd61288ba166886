func stoneGameIX(stones []int) bool {
	var counts [3]int
	for _, stone := range stones {
		counts[stone%3]++
	}
	zeros, ones, twos := counts[0], counts[1], counts[2]
	// A zero passes the turn, so an odd count swaps who gets stuck.
	if zeros%2 == 0 {
		return ones > 0 && twos > 0
	}
	return ones > twos+2 || twos > ones+2
}
