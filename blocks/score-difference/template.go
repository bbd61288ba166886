func leadOfFirstPlayer(points []int) int {
	n := len(points)
	// lead[right] is the mover's lead on the range left to right.
	lead := slices.Clone(points)
	for left := n - 1; left >= 0; left-- {
		for right := left + 1; right < n; right++ {
			// The opponent's lead on what is left counts against you.
			takeLeft := points[left] - lead[right]
			takeRight := points[right] - lead[right-1]
			lead[right] = max(takeLeft, takeRight)
		}
	}
	return lead[n-1]
}
