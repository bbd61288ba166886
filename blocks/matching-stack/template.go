func wellNested(text string, closerOf map[rune]rune) bool {
	// What opened last must close first, so its closer is on top.
	var expected []rune
	for _, symbol := range text {
		top := len(expected) - 1
		if closer, opens := closerOf[symbol]; opens {
			expected = append(expected, closer)
		} else if top >= 0 && expected[top] == symbol {
			expected = expected[:top]
		} else {
			return false
		}
	}
	return len(expected) == 0
}
