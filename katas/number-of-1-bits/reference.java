class Solution {
    public int hammingWeight(int n) {
        int count = 0;
        while (n != 0) {
            // n - 1 flips the lowest 1 and all below, so & clears that 1.
            n &= n - 1;
            count++;
        }
        return count;
    }
}
