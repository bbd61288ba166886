class Solution {
    public boolean isBalanced(TreeNode root) {
        return height(root) != -1;
    }

    // -1 if unbalanced anywhere, so one pass both measures and checks.
    private int height(TreeNode node) {
        if (node == null) return 0;
        int left = height(node.left), right = height(node.right);
        if (left == -1 || right == -1) return -1;
        if (Math.abs(left - right) > 1) return -1;
        return 1 + Math.max(left, right);
    }
}
