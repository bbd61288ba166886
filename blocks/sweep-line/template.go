func mostAtOnce(intervals [][]int) int {
	type event struct{ time, change int }
	var events []event
	for _, interval := range intervals {
		events = append(events, event{interval[0], 1}, event{interval[1], -1})
	}
	// On a tie -1 sorts first, so intervals that touch do not overlap.
	slices.SortFunc(events, func(a, b event) int {
		return cmp.Or(a.time-b.time, a.change-b.change)
	})
	running, most := 0, 0
	for _, e := range events {
		running += e.change
		most = max(most, running)
	}
	return most
}
