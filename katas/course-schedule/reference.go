func canFinish(numCourses int, prerequisites [][]int) bool {
	unlocks := make([][]int, numCourses)
	missing := make([]int, numCourses)
	for _, pair := range prerequisites {
		course, needed := pair[0], pair[1]
		unlocks[needed] = append(unlocks[needed], course)
		missing[course]++
	}
	var ready []int
	for course, count := range missing {
		if count == 0 {
			ready = append(ready, course)
		}
	}
	taken := 0
	for len(ready) > 0 {
		done := ready[len(ready)-1]
		ready = ready[:len(ready)-1]
		taken++
		for _, course := range unlocks[done] {
			// A course on a cycle never gets down to 0.
			missing[course]--
			if missing[course] == 0 {
				ready = append(ready, course)
			}
		}
	}
	return taken == numCourses
}
