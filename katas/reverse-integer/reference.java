class Solution {
    public int reverse(int x) {
        int limit = Integer.MAX_VALUE, result = 0;
        for (int rest = x; rest != 0; rest /= 10) {
            // Digits keep the sign of x, so x never needs negating.
            int digit = rest % 10;
            // Test first: afterwards, it would have overflowed already.
            if (Math.abs(result) > (limit - Math.abs(digit)) / 10) return 0;
            result = result * 10 + digit;
        }
        return result;
    }
}
