class Solution {
    public int[] sortArray(int[] nums) {
        int n = nums.length, middle = n / 2;
        if (n < 2) return nums;
        int[] left = sortArray(Arrays.copyOfRange(nums, 0, middle));
        int[] right = sortArray(Arrays.copyOfRange(nums, middle, n));
        int[] merged = new int[n];
        int i = 0, j = 0, size = 0;
        while (i < left.length && j < right.length) {
            // The smallest unused item is at the front of one half.
            merged[size++] = left[i] <= right[j] ? left[i++] : right[j++];
        }
        while (i < left.length) merged[size++] = left[i++];
        while (j < right.length) merged[size++] = right[j++];
        return merged;
    }
}
