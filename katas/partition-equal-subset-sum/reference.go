func canPartition(nums []int) bool {
	total := 0
	for _, number := range nums {
		total += number
	}
	if total%2 == 1 {
		return false
	}
	half := total / 2
	canMake := make([]bool, half+1)
	canMake[0] = true
	for _, number := range nums {
		// Going downwards uses each item at most once.
		for amount := half; amount >= number; amount-- {
			canMake[amount] = canMake[amount] || canMake[amount-number]
		}
	}
	return canMake[half]
}
