func numDistinct(s string, t string) int {
	ways := make([]int, len(t)+1)
	ways[0] = 1
	for _, letter := range []byte(s) {
		// Backwards, so that one letter cannot fill two places of t.
		for j := len(t) - 1; j >= 0; j-- {
			if letter == t[j] {
				ways[j+1] += ways[j]
			}
		}
	}
	return ways[len(t)]
}
