func myPow(x float64, n int) float64 {
	base, exponent := x, int64(n)
	if n < 0 {
		base, exponent = 1/x, -exponent
	}
	result := 1.0
	// Each round keeps result * base^exponent equal to the answer.
	for exponent > 0 {
		if exponent&1 == 1 {
			result *= base
		}
		base *= base
		exponent >>= 1
	}
	return result
}
