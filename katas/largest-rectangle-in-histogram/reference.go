func largestRectangleArea(heights []int) int {
	type bar struct{ start, height int }
	var rising []bar
	largest := 0
	// The final 0 closes every rectangle that is still open.
	for i, height := range append(heights, 0) {
		start := i
		for len(rising) > 0 && rising[len(rising)-1].height > height {
			// This bar ends the taller one, and reaches back as far.
			taller := rising[len(rising)-1]
			rising = rising[:len(rising)-1]
			start = taller.start
			largest = max(largest, taller.height*(i-start))
		}
		rising = append(rising, bar{start, height})
	}
	return largest
}
