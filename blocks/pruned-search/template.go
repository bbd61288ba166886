func solutions(
	options func(path []int) []int,
	allowed func(path []int, step int) bool,
	complete func(path []int) bool,
) [][]int {
	var found [][]int
	var path []int
	var search func()
	search = func() {
		if complete(path) {
			found = append(found, slices.Clone(path))
			return
		}
		for _, step := range options(path) {
			// Refusing a step here spares everything that would follow it.
			if !allowed(path, step) {
				continue
			}
			path = append(path, step)
			search()
			path = path[:len(path)-1]
		}
	}
	search()
	return found
}
