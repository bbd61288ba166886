type Trie struct {
	children map[rune]*Trie
	endsWord bool
}

func newTrie() *Trie {
	return &Trie{children: map[rune]*Trie{}}
}

func (t *Trie) insert(word string) {
	node := t
	for _, letter := range word {
		if node.children[letter] == nil {
			node.children[letter] = newTrie()
		}
		node = node.children[letter]
	}
	// Every prefix has a node, so only the flag tells a whole word.
	node.endsWord = true
}

func (t *Trie) walk(prefix string) *Trie {
	node := t
	for _, letter := range prefix {
		node = node.children[letter]
		if node == nil {
			return nil
		}
	}
	return node
}
