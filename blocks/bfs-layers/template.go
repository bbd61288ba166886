func distances(sources []int, neighbours func(int) []int) map[int]int {
	steps := map[int]int{}
	for _, source := range sources {
		steps[source] = 0
	}
	queue := slices.Clone(sources)
	for len(queue) > 0 {
		state := queue[0]
		queue = queue[1:]
		for _, other := range neighbours(state) {
			// Nearer states go first, so the first visit is the best.
			if _, seen := steps[other]; !seen {
				steps[other] = steps[state] + 1
				queue = append(queue, other)
			}
		}
	}
	return steps
}
