type WordDictionary struct {
	children [26]*WordDictionary
	endsWord bool
}

func Constructor() WordDictionary {
	return WordDictionary{}
}

func (d *WordDictionary) AddWord(word string) {
	node := d
	for _, letter := range word {
		if node.children[letter-'a'] == nil {
			node.children[letter-'a'] = &WordDictionary{}
		}
		node = node.children[letter-'a']
	}
	node.endsWord = true
}

func (d *WordDictionary) Search(word string) bool {
	return d.matches(word, 0)
}

func (d *WordDictionary) matches(pattern string, i int) bool {
	if i == len(pattern) {
		return d.endsWord
	}
	if pattern[i] != '.' {
		child := d.children[pattern[i]-'a']
		return child != nil && child.matches(pattern, i+1)
	}
	// Any child could be the dot, so one failure settles nothing.
	for _, child := range d.children {
		if child != nil && child.matches(pattern, i+1) {
			return true
		}
	}
	return false
}
