type Trie struct {
	children map[byte]*Trie
	word     string
}

func newTrie() *Trie {
	return &Trie{children: map[byte]*Trie{}}
}

func findWords(board [][]byte, words []string) []string {
	root := newTrie()
	for _, word := range words {
		node := root
		for _, letter := range []byte(word) {
			if node.children[letter] == nil {
				node.children[letter] = newTrie()
			}
			node = node.children[letter]
		}
		node.word = word
	}
	rows, columns := len(board), len(board[0])
	var found []string

	var explore func(r, c int, parent *Trie)
	explore = func(r, c int, parent *Trie) {
		if r < 0 || r >= rows || c < 0 || c >= columns {
			return
		}
		letter := board[r][c]
		// One look-up tests this path against all the words.
		node := parent.children[letter]
		if node == nil {
			return
		}
		if node.word != "" {
			found = append(found, node.word)
			node.word = ""
		}
		board[r][c] = '#'
		explore(r+1, c, node)
		explore(r-1, c, node)
		explore(r, c+1, node)
		explore(r, c-1, node)
		board[r][c] = letter
		// Nothing is left to find here, so never come this way again.
		if len(node.children) == 0 {
			delete(parent.children, letter)
		}
	}

	for r := range rows {
		for c := range columns {
			explore(r, c, root)
		}
	}
	return found
}
