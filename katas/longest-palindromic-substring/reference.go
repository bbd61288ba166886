func longestPalindrome(s string) string {
	longest := ""
	for centre := range len(s) {
		// Grow from the gap before this letter, then from the letter.
		for width := range 2 {
			start, end := centre, centre+width
			for start > 0 && end < len(s) && s[start-1] == s[end] {
				start--
				end++
			}
			if end-start > len(longest) {
				longest = s[start:end]
			}
		}
	}
	return longest
}
