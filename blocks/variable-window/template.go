func longestWithFewKinds(items []int, most int) int {
	counts := map[int]int{}
	left, longest := 0, 0
	for right, item := range items {
		counts[item]++
		// Shrink only until the rule holds, so left never goes back.
		for len(counts) > most {
			counts[items[left]]--
			if counts[items[left]] == 0 {
				delete(counts, items[left])
			}
			left++
		}
		longest = max(longest, right-left+1)
	}
	return longest
}
