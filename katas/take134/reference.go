func win(n int) bool {
	wins := make([]bool, n+1)
	for heap := 1; heap <= n; heap++ {
		for _, take := range []int{1, 3, 4} {
			// One move that leaves a losing heap is enough.
			if take <= heap && !wins[heap-take] {
				wins[heap] = true
			}
		}
	}
	return wins[n]
}
