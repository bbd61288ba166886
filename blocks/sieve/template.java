class Sieve {
    static int[] primesBelow(int n) {
        boolean[] isPrime = new boolean[n];
        Arrays.fill(isPrime, true);
        for (int p = 2; p * p < n; p++) {
            if (!isPrime[p]) continue;
            // Smaller multiples were crossed out by a smaller prime.
            for (int multiple = p * p; multiple < n; multiple += p) {
                isPrime[multiple] = false;
            }
        }
        return IntStream.range(2, n).filter(p -> isPrime[p]).toArray();
    }
}
