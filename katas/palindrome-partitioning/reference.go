func partition(s string) [][]string {
	var found [][]string
	var path []string
	var search func(start int)
	search = func(start int) {
		if start == len(s) {
			found = append(found, slices.Clone(path))
			return
		}
		for end := start + 1; end <= len(s); end++ {
			piece := s[start:end]
			// A bad piece spoils all that follows, but not a longer piece.
			if !isPalindrome(piece) {
				continue
			}
			path = append(path, piece)
			search(end)
			path = path[:len(path)-1]
		}
	}
	search(0)
	return found
}

func isPalindrome(piece string) bool {
	for i := range len(piece) / 2 {
		if piece[i] != piece[len(piece)-1-i] {
			return false
		}
	}
	return true
}
