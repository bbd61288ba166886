class Solution {
public:
    bool isValidBST(TreeNode* root) {
        // 64 bits, since a node may hold either 32-bit limit.
        return fits(root, LLONG_MIN, LLONG_MAX);
    }

private:
    // low and high stand for all the ancestors, not just the parent.
    bool fits(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        int value = node->val;
        if (value <= low || value >= high) return false;
        return fits(node->left, low, value) && fits(node->right, value, high);
    }
};
