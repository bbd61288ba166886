func primesBelow(n int) []int {
	crossedOut := make([]bool, n)
	for p := 2; p*p < n; p++ {
		if !crossedOut[p] {
			// Smaller multiples were crossed out by a smaller prime.
			for multiple := p * p; multiple < n; multiple += p {
				crossedOut[multiple] = true
			}
		}
	}
	var primes []int
	for p := 2; p < n; p++ {
		if !crossedOut[p] {
			primes = append(primes, p)
		}
	}
	return primes
}
