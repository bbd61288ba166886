func containsDuplicate(nums []int) bool {
	seen := map[int]bool{}
	for _, number := range nums {
		// Ask before adding, or every number would find itself.
		if seen[number] {
			return true
		}
		seen[number] = true
	}
	return false
}
