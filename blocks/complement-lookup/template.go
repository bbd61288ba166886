func countPairs(numbers []int, target int) int {
	earlier := map[int]int{}
	pairs := 0
	for _, number := range numbers {
		// Look up before storing, so each pair is counted once.
		pairs += earlier[target-number]
		earlier[number]++
	}
	return pairs
}
