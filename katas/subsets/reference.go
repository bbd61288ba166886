func subsets(nums []int) [][]int {
	var found [][]int
	var path []int
	var search func(start int)
	search = func(start int) {
		found = append(found, slices.Clone(path))
		for i := start; i < len(nums); i++ {
			path = append(path, nums[i])
			// Only later numbers may follow, so no subset comes twice.
			search(i + 1)
			path = path[:len(path)-1]
		}
	}
	search(0)
	return found
}
