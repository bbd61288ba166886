func merge(intervals [][]int) [][]int {
	slices.SortFunc(intervals, func(a, b []int) int { return a[0] - b[0] })
	var merged [][]int
	for _, interval := range intervals {
		start, end := interval[0], interval[1]
		// In order of start, only the last one can still be reached.
		if last := len(merged) - 1; last >= 0 && start <= merged[last][1] {
			merged[last][1] = max(merged[last][1], end)
		} else {
			merged = append(merged, []int{start, end})
		}
	}
	return merged
}
