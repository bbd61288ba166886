func bestWindowSum(numbers []int, k int) int {
	window := 0
	for _, number := range numbers[:k] {
		window += number
	}
	best := window
	for i := k; i < len(numbers); i++ {
		// One item enters and one leaves; the rest are shared.
		window += numbers[i] - numbers[i-k]
		best = max(best, window)
	}
	return best
}
