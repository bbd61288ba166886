func minEatingSpeed(piles []int, h int) int {
	low, high := 1, slices.Max(piles)
	for low < high {
		speed := low + (high-low)/2
		hours := 0
		for _, pile := range piles {
			hours += (pile + speed - 1) / speed
		}
		// Faster never takes longer, so one check settles a whole side.
		if hours <= h {
			high = speed
		} else {
			low = speed + 1
		}
	}
	return low
}
