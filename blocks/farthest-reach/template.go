func reachesEnd(jumps []int) bool {
	reach := 0
	for i, jump := range jumps {
		// Everything up to reach can be reached, and nothing beyond it.
		if i > reach {
			return false
		}
		reach = max(reach, i+jump)
	}
	return true
}
