func firstPlayerWins(n int, moves []int) bool {
	wins := make([]bool, n+1)
	for heap := 1; heap <= n; heap++ {
		// One move that leaves a losing heap is enough.
		wins[heap] = slices.ContainsFunc(moves, func(move int) bool {
			return move <= heap && !wins[heap-move]
		})
	}
	return wins[n]
}
