func reverse(x int) int {
	result := 0
	for rest := x; rest != 0; rest /= 10 {
		// Digits keep the sign of x, so x never needs negating.
		digit := rest % 10
		// Test first: afterwards, it would be past 32 bits already.
		if abs(result) > (math.MaxInt32-abs(digit))/10 {
			return 0
		}
		result = result*10 + digit
	}
	return result
}

func abs(number int) int {
	return max(number, -number)
}
