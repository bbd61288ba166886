class NumArray {
    private final int[] values;
    // Counting from 1, tree[i] sums the i & -i values that end at i.
    private final int[] tree;

    public NumArray(int[] nums) {
        values = new int[nums.length];
        tree = new int[nums.length + 1];
        for (int i = 0; i < nums.length; i++) update(i, nums[i]);
    }

    public void update(int index, int val) {
        int change = val - values[index];
        values[index] = val;
        int position = index + 1;
        while (position < tree.length) {
            tree[position] += change;
            position += position & -position;
        }
    }

    public int sumRange(int left, int right) {
        return prefix(right + 1) - prefix(left);
    }

    private int prefix(int count) {
        int total = 0;
        while (count > 0) {
            total += tree[count];
            count -= count & -count;
        }
        return total;
    }
}
