func longestPrefix(s string) string {
	border := make([]int, len(s))
	for i := 1; i < len(s); i++ {
		length := border[i-1]
		for length > 0 && s[i] != s[length] {
			// The next shorter border is this border's own longest.
			length = border[length-1]
		}
		if s[i] == s[length] {
			length++
		}
		border[i] = length
	}
	return s[:border[len(s)-1]]
}
