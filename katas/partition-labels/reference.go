func partitionLabels(s string) []int {
	var last [26]int
	for i, letter := range s {
		last[letter-'a'] = i
	}
	var lengths []int
	start, end := 0, 0
	for i, letter := range s {
		end = max(end, last[letter-'a'])
		// No letter seen so far comes again, so a cut is safe.
		if i == end {
			lengths = append(lengths, end+1-start)
			start = end + 1
		}
	}
	return lengths
}
