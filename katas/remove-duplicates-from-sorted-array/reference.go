func removeDuplicates(nums []int) int {
	kept := 1
	for read := 1; read < len(nums); read++ {
		// Sorted, so a repeat can only be of the last number kept.
		if nums[read] != nums[kept-1] {
			nums[kept] = nums[read]
			kept++
		}
	}
	return kept
}
