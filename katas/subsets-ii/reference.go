func subsetsWithDup(nums []int) [][]int {
	slices.Sort(nums)
	var found [][]int
	var path []int
	var search func(start int)
	search = func(start int) {
		found = append(found, slices.Clone(path))
		for i := start; i < len(nums); i++ {
			// The same value in the same place would repeat a branch.
			if i > start && nums[i] == nums[i-1] {
				continue
			}
			path = append(path, nums[i])
			search(i + 1)
			path = path[:len(path)-1]
		}
	}
	search(0)
	return found
}
