class Solution {
    public boolean isValidBST(TreeNode root) {
        // 64 bits, since a node may hold either 32-bit limit.
        return fits(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    // low and high stand for all the ancestors, not just the parent.
    private boolean fits(TreeNode node, long low, long high) {
        if (node == null) return true;
        int value = node.val;
        if (value <= low || value >= high) return false;
        return fits(node.left, low, value) && fits(node.right, value, high);
    }
}
