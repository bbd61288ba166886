class Solution {
    public TreeNode invertTree(TreeNode root) {
        if (root == null) return null;
        // Hold both mirrored halves first, so that neither is overwritten.
        TreeNode left = invertTree(root.left);
        TreeNode right = invertTree(root.right);
        root.left = right;
        root.right = left;
        return root;
    }
}
