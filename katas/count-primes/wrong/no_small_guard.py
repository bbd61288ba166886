def countPrimes(n):
    is_prime = [True] * n
    is_prime[0] = is_prime[1] = False
    for p in range(2, isqrt(n) + 1):
        for multiple in range(p * p, n, p):
            is_prime[multiple] = False
    return sum(is_prime)
