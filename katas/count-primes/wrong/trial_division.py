def countPrimes(n):
    return sum(all(number % divisor for divisor in range(2, isqrt(number) + 1)) for number in range(2, n))
