class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val;
        gain(root, best);
        return best;
    }

private:
    int gain(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = gain(node->left, best), right = gain(node->right, best);
        best = max(best, left + node->val + right);
        // A path cannot fork, so the parent gets one arm, or none.
        return max(0, node->val + max(left, right));
    }
};
