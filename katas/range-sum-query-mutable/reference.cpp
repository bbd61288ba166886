class NumArray {
public:
    NumArray(vector<int>& nums) : values(nums.size()), tree(nums.size() + 1) {
        for (int i = 0; i < ssize(nums); i++) update(i, nums[i]);
    }

    void update(int index, int val) {
        int change = val - values[index];
        values[index] = val;
        int position = index + 1;
        while (position < ssize(tree)) {
            tree[position] += change;
            position += position & -position;
        }
    }

    int sumRange(int left, int right) {
        return prefix(right + 1) - prefix(left);
    }

private:
    vector<int> values;
    // Counting from 1, tree[i] sums the i & -i values that end at i.
    vector<int> tree;

    int prefix(int count) {
        int total = 0;
        while (count > 0) {
            total += tree[count];
            count -= count & -count;
        }
        return total;
    }
};
