type Trie struct {
	children [26]*Trie
	endsWord bool
}

func Constructor() Trie {
	return Trie{}
}

func (t *Trie) Insert(word string) {
	node := t
	for _, letter := range word {
		if node.children[letter-'a'] == nil {
			node.children[letter-'a'] = &Trie{}
		}
		node = node.children[letter-'a']
	}
	// Every prefix has a node, so only the flag tells a whole word.
	node.endsWord = true
}

func (t *Trie) Search(word string) bool {
	node := t.walk(word)
	return node != nil && node.endsWord
}

func (t *Trie) StartsWith(prefix string) bool {
	return t.walk(prefix) != nil
}

func (t *Trie) walk(letters string) *Trie {
	node := t
	for _, letter := range letters {
		node = node.children[letter-'a']
		if node == nil {
			return nil
		}
	}
	return node
}
