func canJump(nums []int) bool {
	reach := 0
	for i, jump := range nums {
		// Every earlier jump is counted in reach, so nothing gets here.
		if i > reach {
			return false
		}
		reach = max(reach, i+jump)
	}
	return true
}
