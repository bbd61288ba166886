class Solution {
    private int best;

    public int maxPathSum(TreeNode root) {
        best = root.val;
        gain(root);
        return best;
    }

    private int gain(TreeNode node) {
        if (node == null) return 0;
        int left = gain(node.left), right = gain(node.right);
        best = Math.max(best, left + node.val + right);
        // A path cannot fork, so the parent gets one arm, or none.
        return Math.max(0, node.val + Math.max(left, right));
    }
}
