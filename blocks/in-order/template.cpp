vector<int> inOrder(TreeNode* node) {
    vector<int> values;
    vector<TreeNode*> stack;
    while (!stack.empty() || node) {
        while (node) {
            stack.push_back(node);
            node = node->left;
        }
        // Its left side is done, so its turn has come.
        node = stack.back();
        stack.pop_back();
        values.push_back(node->val);
        node = node->right;
    }
    return values;
}
