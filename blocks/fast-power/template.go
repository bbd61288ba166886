// The modulus must be below 2^31, so that a product fits 64 bits.
func power(base, exponent, modulus int) int {
	result := 1 % modulus
	base = (base%modulus + modulus) % modulus
	// Squaring the base pays for halving the exponent.
	for exponent > 0 {
		if exponent&1 == 1 {
			result = result * base % modulus
		}
		base = base * base % modulus
		exponent >>= 1
	}
	return result
}
