func groupAnagrams(strs []string) [][]string {
	groups := map[[26]int][]string{}
	for _, word := range strs {
		var counts [26]int
		for _, letter := range word {
			counts[letter-'a']++
		}
		// Anagrams, and only anagrams, have the same counts.
		groups[counts] = append(groups[counts], word)
	}
	var result [][]string
	for _, words := range groups {
		result = append(result, words)
	}
	return result
}
