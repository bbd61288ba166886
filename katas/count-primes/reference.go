func countPrimes(n int) int {
	isPrime := make([]bool, n)
	for number := 2; number < n; number++ {
		isPrime[number] = true
	}
	for p := 2; p*p < n; p++ {
		if isPrime[p] {
			// Smaller multiples were crossed out by a smaller prime.
			for multiple := p * p; multiple < n; multiple += p {
				isPrime[multiple] = false
			}
		}
	}
	count := 0
	for _, prime := range isPrime {
		if prime {
			count++
		}
	}
	return count
}
