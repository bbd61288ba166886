func wordBreak(s string, wordDict []string) bool {
	words := map[string]bool{}
	longest := 0
	for _, word := range wordDict {
		words[word] = true
		longest = max(longest, len(word))
	}
	canCut := make([]bool, len(s)+1)
	canCut[0] = true
	for end := 1; end <= len(s); end++ {
		// A cut needs a last word, with a good prefix before it.
		for start := max(0, end-longest); start < end; start++ {
			if canCut[start] && words[s[start:end]] {
				canCut[end] = true
				break
			}
		}
	}
	return canCut[len(s)]
}
