func findOrder(numCourses int, prerequisites [][]int) []int {
	unlocks := make([][]int, numCourses)
	missing := make([]int, numCourses)
	for _, pair := range prerequisites {
		course, needed := pair[0], pair[1]
		unlocks[needed] = append(unlocks[needed], course)
		missing[course]++
	}
	var order []int
	for course, count := range missing {
		if count == 0 {
			order = append(order, course)
		}
	}
	// The order doubles as the queue, so range would miss what is appended.
	for i := 0; i < len(order); i++ {
		for _, course := range unlocks[order[i]] {
			missing[course]--
			if missing[course] == 0 {
				order = append(order, course)
			}
		}
	}
	if len(order) < numCourses {
		return nil
	}
	return order
}
