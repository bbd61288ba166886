func longestCommonSubsequence(text1 string, text2 string) int {
	n := len(text2)
	above, row := make([]int, n+1), make([]int, n+1)
	for _, a := range text1 {
		for j, b := range text2 {
			// Equal last letters pair up; otherwise one must go.
			if a == b {
				row[j+1] = above[j] + 1
			} else {
				row[j+1] = max(above[j+1], row[j])
			}
		}
		above, row = row, above
	}
	return above[n]
}
