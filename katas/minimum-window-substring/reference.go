func minWindow(s string, t string) string {
	var need [128]int
	for _, letter := range t {
		need[letter]++
	}
	left, missing := 0, len(t)
	start, length := 0, 0
	for right, letter := range s {
		if need[letter] > 0 {
			missing--
		}
		// A need below 0 counts spare copies, which may leave freely.
		need[letter]--
		for missing == 0 {
			if length == 0 || right-left+1 < length {
				start, length = left, right-left+1
			}
			need[s[left]]++
			if need[s[left]] > 0 {
				missing++
			}
			left++
		}
	}
	return s[start : start+length]
}
