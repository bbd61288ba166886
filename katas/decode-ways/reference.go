func numDecodings(s string) int {
	before, ways, lastTwo := 0, 1, 0
	for _, symbol := range s {
		digit := int(symbol - '0')
		lastTwo = lastTwo%10*10 + digit
		// The last code is this digit alone, or the last two.
		single, pair := 0, 0
		if digit != 0 {
			single = ways
		}
		if 10 <= lastTwo && lastTwo <= 26 {
			pair = before
		}
		before, ways = ways, single+pair
	}
	return ways
}
