class PathThroughNode {
    private int best;

    int bestPath(TreeNode root) {
        best = root.val;
        arm(root);
        return best;
    }

    private int arm(TreeNode node) {
        if (node == null) return 0;
        int left = arm(node.left), right = arm(node.right);
        // Record both arms, but return one: a path cannot fork.
        best = Math.max(best, left + node.val + right);
        return Math.max(0, node.val + Math.max(left, right));
    }
}
