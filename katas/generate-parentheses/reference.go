func generateParenthesis(n int) []string {
	var found []string
	var path []byte
	var search func(opened, closed int)
	search = func(opened, closed int) {
		if closed == n {
			found = append(found, string(path))
			return
		}
		if opened < n {
			path = append(path, '(')
			search(opened+1, closed)
			path = path[:len(path)-1]
		}
		// Close only what is open, and no branch is a dead end.
		if closed < opened {
			path = append(path, ')')
			search(opened, closed+1)
			path = path[:len(path)-1]
		}
	}
	search(0, 0)
	return found
}
