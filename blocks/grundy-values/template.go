func firstPlayerWins(heaps, moves []int) bool {
	grundy := make([]int, slices.Max(heaps)+1)
	for heap := 1; heap < len(grundy); heap++ {
		reached := map[int]bool{}
		for _, move := range moves {
			if move <= heap {
				reached[grundy[heap-move]] = true
			}
		}
		// The mex: count up to the first value that no move reaches.
		for reached[grundy[heap]] {
			grundy[heap]++
		}
	}
	total := 0
	for _, heap := range heaps {
		total ^= grundy[heap]
	}
	return total != 0
}
