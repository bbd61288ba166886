func lengthOfLongestSubstring(s string) int {
	var pastLast [128]int
	left, longest := 0, 0
	for right, character := range s {
		// Jump past the last copy, unless that is already behind left.
		left = max(left, pastLast[character])
		pastLast[character] = right + 1
		longest = max(longest, right-left+1)
	}
	return longest
}
