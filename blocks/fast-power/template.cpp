// The modulus is an int, so that a product fits a long long.
long long power(long long base, long long exponent, int modulus) {
    long long result = 1 % modulus;
    base = (base % modulus + modulus) % modulus;
    // Squaring the base pays for halving the exponent.
    while (exponent > 0) {
        if (exponent & 1) result = result * base % modulus;
        base = base * base % modulus;
        exponent >>= 1;
    }
    return result;
}
