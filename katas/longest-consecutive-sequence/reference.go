func longestConsecutive(nums []int) int {
	values := map[int]bool{}
	for _, number := range nums {
		values[number] = true
	}
	longest := 0
	for start := range values {
		// Only a run's lowest value walks it, so it is walked once.
		if values[start-1] {
			continue
		}
		end := start
		for values[end] {
			end++
		}
		longest = max(longest, end-start)
	}
	return longest
}
