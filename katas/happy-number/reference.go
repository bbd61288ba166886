func isHappy(n int) bool {
	seen := map[int]bool{}
	// 1 leads to itself, so every start ends in a repeat.
	for !seen[n] {
		seen[n] = true
		total := 0
		for ; n > 0; n /= 10 {
			total += (n % 10) * (n % 10)
		}
		n = total
	}
	return n == 1
}
