int arm(TreeNode* node, int& best) {
    if (!node) return 0;
    int left = arm(node->left, best), right = arm(node->right, best);
    // Record both arms, but return one: a path cannot fork.
    best = max(best, left + node->val + right);
    return max(0, node->val + max(left, right));
}

int bestPath(TreeNode* root) {
    int best = root->val;
    arm(root, best);
    return best;
}
