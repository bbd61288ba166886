class Solution {
    public int getSum(int a, int b) {
        while (b != 0) {
            // XOR adds without carrying; the carries are added next.
            int carry = (a & b) << 1;
            a ^= b;
            b = carry;
        }
        return a;
    }
}
