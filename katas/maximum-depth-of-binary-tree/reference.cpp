class Solution {
public:
    int maxDepth(TreeNode* root) {
        if (!root) return 0;
        // The longest way down is this node, then its deeper subtree's.
        return 1 + max(maxDepth(root->left), maxDepth(root->right));
    }
};
