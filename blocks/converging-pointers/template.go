func pairWithSum(ordered []int, target int) (left, right int, found bool) {
	left, right = 0, len(ordered)-1
	for left < right {
		// An end that misses with its best partner has no other.
		switch total := ordered[left] + ordered[right]; {
		case total < target:
			left++
		case total > target:
			right--
		default:
			return left, right, true
		}
	}
	return 0, 0, false
}
