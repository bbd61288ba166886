func carFleet(target int, position []int, speed []int) int {
	type car struct{ start, pace int }
	cars := make([]car, len(position))
	for i, start := range position {
		cars[i] = car{start, speed[i]}
	}
	slices.SortFunc(cars, func(a, b car) int { return b.start - a.start })
	fleets, latest := 0, 0.0
	for _, c := range cars {
		arrival := float64(target-c.start) / float64(c.pace)
		// Too late to catch the fleet ahead, so it leads a new one.
		if arrival > latest {
			fleets++
			latest = arrival
		}
	}
	return fleets
}
