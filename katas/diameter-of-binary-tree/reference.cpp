class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        int longest = 0;
        height(root, longest);
        return longest;
    }

private:
    int height(TreeNode* node, int& longest) {
        if (!node) return 0;
        int left = height(node->left, longest);
        int right = height(node->right, longest);
        // A path that turns here uses both sides; one going up, only one.
        longest = max(longest, left + right);
        return 1 + max(left, right);
    }
};
