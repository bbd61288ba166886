func findMaxAverage(nums []int, k int) float64 {
	window := 0
	for _, number := range nums[:k] {
		window += number
	}
	best := window
	for i := k; i < len(nums); i++ {
		// One item enters and one leaves; the rest are shared.
		window += nums[i] - nums[i-k]
		best = max(best, window)
	}
	return float64(best) / float64(k)
}
