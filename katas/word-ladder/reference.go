func ladderLength(beginWord string, endWord string, wordList []string) int {
	unused := map[string]bool{}
	for _, word := range wordList {
		unused[word] = true
	}
	delete(unused, beginWord)
	layer := []string{beginWord}
	for length := 1; len(layer) > 0; length++ {
		if slices.Contains(layer, endWord) {
			return length
		}
		var following []string
		for _, word := range layer {
			for i := range word {
				changed := []byte(word)
				for letter := byte('a'); letter <= 'z'; letter++ {
					changed[i] = letter
					// No later chain to this word can be shorter.
					if unused[string(changed)] {
						delete(unused, string(changed))
						following = append(following, string(changed))
					}
				}
			}
		}
		layer = following
	}
	return 0
}
