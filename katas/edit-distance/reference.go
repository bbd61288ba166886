func minDistance(word1 string, word2 string) int {
	n := len(word2)
	above, row := make([]int, n+1), make([]int, n+1)
	for j := range above {
		above[j] = j
	}
	for _, a := range word1 {
		row[0] = above[0] + 1
		for j, b := range word2 {
			if a == b {
				row[j+1] = above[j]
			} else {
				// Change, remove or add: each leaves shorter prefixes.
				row[j+1] = 1 + min(above[j], above[j+1], row[j])
			}
		}
		above, row = row, above
	}
	return above[n]
}
