func checkInclusion(s1 string, s2 string) bool {
	var missing [26]int
	for _, letter := range s1 {
		missing[letter-'a']++
	}
	for i, letter := range s2 {
		missing[letter-'a']--
		if i >= len(s1) {
			// The letter that leaves the window is owed again.
			missing[s2[i-len(s1)]-'a']++
		}
		if missing == [26]int{} {
			return true
		}
	}
	return false
}
