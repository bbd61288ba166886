func eraseOverlapIntervals(intervals [][]int) int {
	// The one that ends first leaves the most room for the rest.
	slices.SortFunc(intervals, func(a, b []int) int { return a[1] - b[1] })
	freeFrom, removed := math.MinInt, 0
	for _, interval := range intervals {
		start, end := interval[0], interval[1]
		if start >= freeFrom {
			freeFrom = end
		} else {
			removed++
		}
	}
	return removed
}
