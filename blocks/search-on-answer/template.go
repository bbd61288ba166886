func leastSpeed(jobs []int, hours int) int {
	isEnough := func(speed int) bool {
		needed := 0
		for _, job := range jobs {
			needed += (job + speed - 1) / speed
		}
		return needed <= hours
	}
	// high is always enough, and nothing below low is.
	low, high := 1, slices.Max(jobs)
	for low < high {
		middle := low + (high-low)/2
		if isEnough(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}
