using Combine = function<int(int value, int left, int right)>;

int fold(TreeNode* node, int empty, const Combine& combine) {
    if (!node) return empty;
    // Trust the recursion for both children; only this node is left to do.
    int left = fold(node->left, empty, combine);
    int right = fold(node->right, empty, combine);
    return combine(node->val, left, right);
}
