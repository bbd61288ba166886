func combinationSum2(candidates []int, target int) [][]int {
	slices.Sort(candidates)
	var found [][]int
	var path []int
	var search func(start, left int)
	search = func(start, left int) {
		if left == 0 {
			found = append(found, slices.Clone(path))
			return
		}
		for i := start; i < len(candidates) && candidates[i] <= left; i++ {
			// The first copy has found all that this one could.
			if i > start && candidates[i] == candidates[i-1] {
				continue
			}
			path = append(path, candidates[i])
			search(i+1, left-candidates[i])
			path = path[:len(path)-1]
		}
	}
	search(0, target)
	return found
}
