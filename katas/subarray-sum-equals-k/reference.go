func subarraySum(nums []int, k int) int {
	timesSeen := map[int]int{0: 1}
	prefix, stretches := 0, 0
	for _, number := range nums {
		prefix += number
		// Each earlier prefix that is k lower starts a stretch.
		stretches += timesSeen[prefix-k]
		timesSeen[prefix]++
	}
	return stretches
}
