class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p,
                                         TreeNode q) {
        int low = Math.min(p.val, q.val), high = Math.max(p.val, q.val);
        TreeNode node = root;
        // A value outside the range has both p and q on one side of it.
        while (node.val < low || node.val > high) {
            node = node.val > high ? node.left : node.right;
        }
        return node;
    }
}
