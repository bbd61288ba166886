func countSubstrings(s string) int {
	count := 0
	for centre := range len(s) {
		// Odd lengths grow from a letter, even ones from a gap.
		for gap := range 2 {
			left, right := centre, centre+gap
			for left >= 0 && right < len(s) && s[left] == s[right] {
				count++
				left--
				right++
			}
		}
	}
	return count
}
