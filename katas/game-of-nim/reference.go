func nimGame(piles []int) bool {
	nimSum := 0
	for _, pile := range piles {
		nimSum ^= pile
	}
	// Every move spoils an XOR of 0; from any other, a move restores it.
	return nimSum != 0
}
