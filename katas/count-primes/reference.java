class Solution {
    public int countPrimes(int n) {
        boolean[] isPrime = new boolean[n];
        Arrays.fill(isPrime, true);
        for (int p = 2; p * p < n; p++) {
            if (!isPrime[p]) continue;
            // Smaller multiples were crossed out by a smaller prime.
            for (int multiple = p * p; multiple < n; multiple += p) {
                isPrime[multiple] = false;
            }
        }
        int count = 0;
        for (int number = 2; number < n; number++) {
            if (isPrime[number]) count++;
        }
        return count;
    }
}
