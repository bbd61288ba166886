func canWin(currentState string) bool {
	grundy := make([]int, len(currentState)+1)
	for run := 2; run < len(grundy); run++ {
		options := map[int]bool{}
		for left := range run - 1 {
			// A move leaves two runs, which are worth their XOR.
			options[grundy[left]^grundy[run-2-left]] = true
		}
		for options[grundy[run]] {
			grundy[run]++
		}
	}
	nimSum := 0
	for _, pluses := range strings.Split(currentState, "-") {
		nimSum ^= grundy[len(pluses)]
	}
	return nimSum != 0
}
