// Asks about low to high - 1; returns high if all say no.
func firstYes(low, high int, isYes func(int) bool) int {
	for low < high {
		middle := low + (high-low)/2
		if isYes(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}
