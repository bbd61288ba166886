func isAnagram(s string, t string) bool {
	var surplus [26]int
	for _, letter := range s {
		surplus[letter-'a']++
	}
	for _, letter := range t {
		surplus[letter-'a']--
	}
	// All zero only if each letter is equally common in both.
	return surplus == [26]int{}
}
