class FastPower {
    // The modulus is an int, so that a product fits a long.
    static long power(long base, long exponent, int modulus) {
        long result = 1 % modulus;
        base = Math.floorMod(base, modulus);
        // Squaring the base pays for halving the exponent.
        while (exponent > 0) {
            if ((exponent & 1) == 1) result = result * base % modulus;
            base = base * base % modulus;
            exponent >>= 1;
        }
        return result;
    }
}
