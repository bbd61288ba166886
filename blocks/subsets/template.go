func selections(items []int) [][]int {
	slices.Sort(items)
	var found [][]int
	var path []int
	var search func(start int)
	search = func(start int) {
		found = append(found, slices.Clone(path))
		for i := start; i < len(items); i++ {
			if i > start && items[i] == items[i-1] {
				continue
			}
			path = append(path, items[i])
			// Only ever forwards, so each selection is met in one order.
			search(i + 1)
			path = path[:len(path)-1]
		}
	}
	search(0)
	return found
}
