func grundy(n int) int {
	values := make([]int, n+1)
	for heap := 1; heap <= n; heap++ {
		// Three moves cannot reach all of the values 0 to 3.
		var reached [4]bool
		for _, take := range []int{1, 3, 4} {
			if take <= heap {
				reached[values[heap-take]] = true
			}
		}
		// Count up to the first value that no move reaches.
		for reached[values[heap]] {
			values[heap]++
		}
	}
	return values[n]
}
