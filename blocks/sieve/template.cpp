vector<int> primesBelow(int n) {
    vector<char> isPrime(n, true);
    for (int p = 2; p * p < n; p++) {
        if (!isPrime[p]) continue;
        // Smaller multiples were crossed out by a smaller prime.
        for (int multiple = p * p; multiple < n; multiple += p) {
            isPrime[multiple] = false;
        }
    }
    vector<int> primes;
    for (int p = 2; p < n; p++) {
        if (isPrime[p]) primes.push_back(p);
    }
    return primes;
}
