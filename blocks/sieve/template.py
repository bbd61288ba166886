from math import isqrt


def primes_below(n: int) -> list[int]:
    is_prime = [True] * n
    for p in range(2, isqrt(n) + 1):
        if is_prime[p]:
            # Smaller multiples were crossed out by a smaller prime.
            for multiple in range(p * p, n, p):
                is_prime[multiple] = False
    return [p for p in range(2, n) if is_prime[p]]
