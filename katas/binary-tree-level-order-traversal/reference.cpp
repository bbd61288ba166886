class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        deque<TreeNode*> queue;
        if (root) queue.push_back(root);
        while (!queue.empty()) {
            vector<int> level;
            // Right now the queue holds one whole level, and nothing else.
            for (int size = queue.size(); size > 0; size--) {
                TreeNode* node = queue.front();
                queue.pop_front();
                level.push_back(node->val);
                if (node->left) queue.push_back(node->left);
                if (node->right) queue.push_back(node->right);
            }
            levels.push_back(std::move(level));
        }
        return levels;
    }
};
