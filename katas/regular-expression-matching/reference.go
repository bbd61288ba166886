func isMatch(s string, p string) bool {
	m, n := len(s), len(p)
	// fits[i][j] says whether p from j on matches s from i on.
	fits := make([][]bool, m+1)
	for i := range fits {
		fits[i] = make([]bool, n+1)
	}
	fits[m][n] = true
	for i := m; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			first := i < m && (p[j] == s[i] || p[j] == '.')
			if j+1 < n && p[j+1] == '*' {
				// Drop the starred unit, or eat a letter and keep it.
				fits[i][j] = fits[i][j+2] || (first && fits[i+1][j])
			} else {
				fits[i][j] = first && fits[i+1][j+1]
			}
		}
	}
	return fits[0][0]
}
