func firstPlayerWins(moves []int, n int64) bool {
	reach := 0
	for _, take := range moves {
		reach |= 1 << (take - 1)
	}
	mask := 1<<slices.Max(moves) - 1
	// Bit k is set if the heap k + 1 below this one loses.
	window := 0
	firstSeen := map[int]int64{}
	var wins []bool
	for heap := range n + 1 {
		if start, seen := firstSeen[window]; seen {
			// The same window means the same results from here on.
			return wins[start+(n-start)%(heap-start)]
		}
		firstSeen[window] = heap
		wins = append(wins, window&reach != 0)
		window = (window << 1) & mask
		if !wins[heap] {
			window |= 1
		}
	}
	return wins[n]
}
