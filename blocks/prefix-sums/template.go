func rangeSums(numbers []int, queries [][2]int) []int {
	// before[i] is the sum of the first i numbers.
	before := make([]int, len(numbers)+1)
	for i, number := range numbers {
		before[i+1] = before[i] + number
	}
	sums := make([]int, len(queries))
	for i, query := range queries {
		left, right := query[0], query[1]
		sums[i] = before[right+1] - before[left]
	}
	return sums
}
