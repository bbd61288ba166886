func characterReplacement(s string, k int) int {
	var counts [128]int
	left, commonest := 0, 0
	for right, letter := range s {
		counts[letter]++
		commonest = max(commonest, counts[letter])
		// The window never shrinks, so it ends as long as the best one.
		if right-left+1 > commonest+k {
			counts[s[left]]--
			left++
		}
	}
	return len(s) - left
}
