func isValid(s string) bool {
	closerOf := map[rune]rune{'(': ')', '[': ']', '{': '}'}
	// What opened last must close first, so its closer is on top.
	var expected []rune
	for _, bracket := range s {
		top := len(expected) - 1
		if closer, opens := closerOf[bracket]; opens {
			expected = append(expected, closer)
		} else if top >= 0 && expected[top] == bracket {
			expected = expected[:top]
		} else {
			return false
		}
	}
	return len(expected) == 0
}
