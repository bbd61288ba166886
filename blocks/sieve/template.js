/**
 * @param {number} n
 * @return {number[]}
 */
function primesBelow(n) {
  const isPrime = new Uint8Array(n).fill(1);
  for (let p = 2; p * p < n; p++) {
    if (!isPrime[p]) continue;
    // Smaller multiples were crossed out by a smaller prime.
    for (let multiple = p * p; multiple < n; multiple += p) {
      isPrime[multiple] = 0;
    }
  }
  const primes = [];
  for (let p = 2; p < n; p++) {
    if (isPrime[p]) primes.push(p);
  }
  return primes;
}
