func winnerSquareGame(n int) bool {
	wins := make([]bool, n+1)
	for heap := 1; heap <= n; heap++ {
		for root := 1; root*root <= heap; root++ {
			// A heap wins if some move leaves one that loses.
			if !wins[heap-root*root] {
				wins[heap] = true
				break
			}
		}
	}
	return wins[n]
}
