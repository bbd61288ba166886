vector<vector<int>> levels(TreeNode* root) {
    vector<vector<int>> rows;
    vector<TreeNode*> level;
    if (root) level.push_back(root);
    while (!level.empty()) {
        vector<int>& row = rows.emplace_back();
        // One level's children, taken in order, are the next level.
        vector<TreeNode*> below;
        for (TreeNode* node : level) {
            row.push_back(node->val);
            if (node->left) below.push_back(node->left);
            if (node->right) below.push_back(node->right);
        }
        level = std::move(below);
    }
    return rows;
}
