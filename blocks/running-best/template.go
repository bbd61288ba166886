func bestStretch(numbers []int) int {
	endingHere, best := 0, numbers[0]
	for _, number := range numbers {
		// The best that ends here starts afresh, or extends the last.
		endingHere = max(number, endingHere+number)
		best = max(best, endingHere)
	}
	return best
}
