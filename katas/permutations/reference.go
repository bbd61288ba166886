func permute(nums []int) [][]int {
	var found [][]int
	var path []int
	used := make([]bool, len(nums))
	var search func()
	search = func() {
		if len(path) == len(nums) {
			found = append(found, slices.Clone(path))
			return
		}
		// Always from 0: an earlier number may well come later.
		for i, number := range nums {
			if used[i] {
				continue
			}
			used[i] = true
			path = append(path, number)
			search()
			path = path[:len(path)-1]
			used[i] = false
		}
	}
	search()
	return found
}
