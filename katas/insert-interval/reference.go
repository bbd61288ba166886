func insert(intervals [][]int, newInterval []int) [][]int {
	start, end := newInterval[0], newInterval[1]
	var left, right [][]int
	for _, interval := range intervals {
		switch {
		case interval[1] < start:
			left = append(left, interval)
		case interval[0] > end:
			right = append(right, interval)
		default:
			// On neither side, so it shares a point with the new one.
			start, end = min(start, interval[0]), max(end, interval[1])
		}
	}
	return slices.Concat(left, [][]int{{start, end}}, right)
}
