class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int n = inorder.size();
        for (int i = 0; i < n; i++) place[inorder[i]] = i;
        roots = preorder.begin();
        return build(0, n);
    }

private:
    unordered_map<int, int> place;
    vector<int>::iterator roots;

    TreeNode* build(int low, int high) {
        if (low == high) return nullptr;
        TreeNode* node = new TreeNode(*roots++);
        int middle = place[node->val];
        // Left first, since preorder hands out the roots in that order.
        node->left = build(low, middle);
        node->right = build(middle + 1, high);
        return node;
    }
};
