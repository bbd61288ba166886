func findTargetSumWays(nums []int, target int) int {
	total := 0
	for _, number := range nums {
		total += number
	}
	if target < -total || target > total || (total+target)%2 == 1 {
		return 0
	}
	// plus - (total - plus) = target fixes the sum of the plus items.
	plus := (total + target) / 2
	ways := make([]int, plus+1)
	ways[0] = 1
	for _, number := range nums {
		for amount := plus; amount >= number; amount-- {
			ways[amount] += ways[amount-number]
		}
	}
	return ways[plus]
}
