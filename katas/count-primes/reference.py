from math import isqrt


class Solution:
    def countPrimes(self, n: int) -> int:
        is_prime = bytearray([1]) * n
        for p in range(2, isqrt(n) + 1):
            if is_prime[p]:
                # Smaller multiples were crossed out by a smaller prime.
                is_prime[p * p :: p] = bytes(len(range(p * p, n, p)))
        return is_prime[2:].count(1)
