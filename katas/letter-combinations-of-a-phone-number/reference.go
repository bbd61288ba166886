var keys = []string{"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}

func letterCombinations(digits string) []string {
	var found []string
	var path []rune
	var search func()
	search = func() {
		if len(path) == len(digits) {
			found = append(found, string(path))
			return
		}
		// One letter for each digit, so the length says which is next.
		for _, letter := range keys[digits[len(path)]-'2'] {
			path = append(path, letter)
			search()
			path = path[:len(path)-1]
		}
	}
	search()
	return found
}
