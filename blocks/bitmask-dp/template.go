func cheapestAssignment(cost [][]int) int {
	n := len(cost)
	memo := map[uint]int{}
	var best func(used uint) int
	best = func(used uint) int {
		// The row follows from the set, so it adds no states.
		row := bits.OnesCount(used)
		if row == n {
			return 0
		}
		if known, ok := memo[used]; ok {
			return known
		}
		least := math.MaxInt
		for i := range n {
			if used>>i&1 == 0 {
				least = min(least, cost[row][i]+best(used|1<<i))
			}
		}
		memo[used] = least
		return least
	}
	return best(0)
}
