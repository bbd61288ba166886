func predictTheWinner(nums []int) bool {
	n := len(nums)
	// In round i, lead[j] is the mover's lead on items i to j.
	lead := slices.Clone(nums)
	for i := n - 1; i >= 0; i-- {
		for j := i + 1; j < n; j++ {
			// The opponent's lead on what is left counts against you.
			lead[j] = max(nums[i]-lead[j], nums[j]-lead[j-1])
		}
	}
	return lead[n-1] >= 0
}
