// Start with LLONG_MIN and LLONG_MAX, which no value can equal.
bool fits(TreeNode* node, long long low, long long high) {
    if (!node) return true;
    int value = node->val;
    if (value <= low || value >= high) return false;
    // Each step down tightens one bound, and hands on the other.
    return fits(node->left, low, value) && fits(node->right, value, high);
}
