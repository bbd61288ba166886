func isPalindrome(s string) bool {
	left, right := 0, len(s)-1
	for left < right {
		first, last := rune(s[left]), rune(s[right])
		// One skip a turn, so the loop's test guards every index.
		switch {
		case !unicode.IsLetter(first) && !unicode.IsDigit(first):
			left++
		case !unicode.IsLetter(last) && !unicode.IsDigit(last):
			right--
		case unicode.ToLower(first) == unicode.ToLower(last):
			left++
			right--
		default:
			return false
		}
	}
	return true
}
