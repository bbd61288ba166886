func getSum(a int, b int) int {
	for b != 0 {
		// XOR adds without carrying; the carries are added next.
		carry := (a & b) << 1
		a, b = a^b, carry
	}
	return a
}
