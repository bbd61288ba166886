fn primes_below(n: usize) -> Vec<usize> {
    let mut is_prime = vec![true; n];
    for p in (2..).take_while(|p| p * p < n) {
        if is_prime[p] {
            // Smaller multiples were crossed out by a smaller prime.
            for multiple in (p * p..n).step_by(p) {
                is_prime[multiple] = false;
            }
        }
    }
    (2..n).filter(|&p| is_prime[p]).collect()
}
