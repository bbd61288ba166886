func arrangements(items []int) [][]int {
	var found [][]int
	var path []int
	used := make([]bool, len(items))
	var search func()
	search = func() {
		if len(path) == len(items) {
			found = append(found, slices.Clone(path))
			return
		}
		// No start index: any item not yet placed may come next.
		for i, item := range items {
			if used[i] {
				continue
			}
			used[i] = true
			path = append(path, item)
			search()
			path = path[:len(path)-1]
			used[i] = false
		}
	}
	search()
	return found
}
