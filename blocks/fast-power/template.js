/**
 * In bigints, since a product past 2^53 would lose digits as a number.
 * @param {bigint} base
 * @param {bigint} exponent
 * @param {bigint} modulus
 * @return {bigint}
 */
function power(base, exponent, modulus) {
  let result = 1n % modulus;
  base = ((base % modulus) + modulus) % modulus;
  // Squaring the base pays for halving the exponent.
  while (exponent > 0n) {
    if (exponent & 1n) result = (result * base) % modulus;
    base = (base * base) % modulus;
    exponent >>= 1n;
  }
  return result;
}
