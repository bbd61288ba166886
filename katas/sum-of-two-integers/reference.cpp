class Solution {
public:
    int getSum(int a, int b) {
        while (b != 0) {
            // Shifting a negative int left is undefined before C++20.
            int carry = unsigned(a & b) << 1;
            // XOR adds without carrying; the carries are added next.
            a ^= b;
            b = carry;
        }
        return a;
    }
};
