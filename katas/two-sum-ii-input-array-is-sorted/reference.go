func twoSum(numbers []int, target int) []int {
	left, right := 0, len(numbers)-1
	for {
		// An end that misses with its best partner has no other.
		switch total := numbers[left] + numbers[right]; {
		case total < target:
			left++
		case total > target:
			right--
		default:
			return []int{left + 1, right + 1}
		}
	}
}
