class Solution {
    public int singleNumber(int[] nums) {
        int unpaired = 0;
        // A value's second copy undoes its first, wherever it stands.
        for (int number : nums) unpaired ^= number;
        return unpaired;
    }
}
