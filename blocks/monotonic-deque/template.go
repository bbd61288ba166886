func windowMaxima(numbers []int, k int) []int {
	var falling, maxima []int
	for i, number := range numbers {
		// An older item that is no larger is never needed again.
		for len(falling) > 0 && numbers[falling[len(falling)-1]] <= number {
			falling = falling[:len(falling)-1]
		}
		falling = append(falling, i)
		if falling[0] == i-k {
			falling = falling[1:]
		}
		if i >= k-1 {
			maxima = append(maxima, numbers[falling[0]])
		}
	}
	return maxima
}
