func combinationSum(candidates []int, target int) [][]int {
	var found [][]int
	var path []int
	var search func(start, left int)
	search = func(start, left int) {
		if left == 0 {
			found = append(found, slices.Clone(path))
			return
		}
		for i := start; i < len(candidates); i++ {
			if candidates[i] > left {
				continue
			}
			path = append(path, candidates[i])
			// From i: this number may come again, but no earlier one.
			search(i, left-candidates[i])
			path = path[:len(path)-1]
		}
	}
	search(0, target)
	return found
}
