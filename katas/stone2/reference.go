func stoneGameII(piles []int) int {
	n := len(piles)
	// share[i][m] is what the mover gets from pile i on, with M = m.
	share := make([][]int, n+1)
	for i := range share {
		share[i] = make([]int, n+1)
	}
	suffix := 0
	for i := n - 1; i >= 0; i-- {
		suffix += piles[i]
		for m := 1; m <= n; m++ {
			least := suffix
			for x := 1; x <= 2*m && i+x <= n; x++ {
				least = min(least, share[i+x][max(m, x)])
			}
			// You get all that the opponent does not.
			share[i][m] = suffix - least
		}
	}
	return share[0][1]
}
