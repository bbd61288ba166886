func borders(text string) []int {
	border := make([]int, len(text))
	for i := 1; i < len(text); i++ {
		length := border[i-1]
		for length > 0 && text[i] != text[length] {
			// The next shorter border is this border's own longest.
			length = border[length-1]
		}
		if text[i] == text[length] {
			length++
		}
		border[i] = length
	}
	return border
}
