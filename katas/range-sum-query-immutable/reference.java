class NumArray {
    // before[i] is the sum of the first i items, so before[0] is 0.
    private final int[] before;

    public NumArray(int[] nums) {
        before = new int[nums.length + 1];
        for (int i = 0; i < nums.length; i++) {
            before[i + 1] = before[i] + nums[i];
        }
    }

    public int sumRange(int left, int right) {
        return before[right + 1] - before[left];
    }
}
