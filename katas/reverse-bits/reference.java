class Solution {
    public int reverseBits(int n) {
        int result = 0;
        // All 32 rounds, even once n is 0: the zeros in front count.
        for (int i = 0; i < 32; i++) {
            result = (result << 1) | (n & 1);
            n >>= 1;
        }
        return result;
    }
}
