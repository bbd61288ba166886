def power(base: int, exponent: int, modulus: int) -> int:
    result = 1 % modulus
    # Squaring the base pays for halving the exponent.
    while exponent > 0:
        if exponent & 1:
            result = result * base % modulus
        base = base * base % modulus
        exponent >>= 1
    return result
