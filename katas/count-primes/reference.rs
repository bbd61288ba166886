impl Solution {
    pub fn count_primes(n: i32) -> i32 {
        let n = n as usize;
        let mut is_prime = vec![true; n];
        for p in (2..).take_while(|p| p * p < n) {
            if is_prime[p] {
                // Smaller multiples were crossed out by a smaller prime.
                for multiple in (p * p..n).step_by(p) {
                    is_prime[multiple] = false;
                }
            }
        }
        (2..n).filter(|&number| is_prime[number]).count() as i32
    }
}
