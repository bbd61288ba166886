class Solution {
public:
    int goodNodes(TreeNode* root) { return count(root, root->val); }

private:
    // Only the largest ancestor matters, so only it is passed down.
    int count(TreeNode* node, int highest) {
        if (!node) return 0;
        int good = node->val >= highest;
        highest = max(highest, node->val);
        int below = count(node->left, highest) + count(node->right, highest);
        return good + below;
    }
};
