class Solution {
public:
    double myPow(double x, int n) {
        double base = n < 0 ? 1 / x : x;
        // llabs widens first, since the lowest int has no opposite.
        long long exponent = llabs(n);
        double result = 1;
        // Each round keeps result * base^exponent equal to the answer.
        while (exponent > 0) {
            if (exponent & 1) result *= base;
            base *= base;
            exponent >>= 1;
        }
        return result;
    }
};
