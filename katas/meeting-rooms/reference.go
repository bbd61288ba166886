func canAttendMeetings(intervals [][]int) bool {
	// In order of start, any clash shows up between two neighbours.
	slices.SortFunc(intervals, func(a, b []int) int { return a[0] - b[0] })
	for i := 1; i < len(intervals); i++ {
		earlier, later := intervals[i-1], intervals[i]
		if earlier[1] > later[0] {
			return false
		}
	}
	return true
}
