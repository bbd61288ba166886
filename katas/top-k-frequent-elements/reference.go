func topKFrequent(nums []int, k int) []int {
	counts := map[int]int{}
	for _, number := range nums {
		counts[number]++
	}
	// A count is at most n, so indexing by it replaces a sort.
	withCount := make([][]int, len(nums)+1)
	for number, count := range counts {
		withCount[count] = append(withCount[count], number)
	}
	var ranked []int
	for count := len(nums); count > 0; count-- {
		ranked = append(ranked, withCount[count]...)
	}
	return ranked[:k]
}
