class Solution {
    public boolean isSubtree(TreeNode root, TreeNode subRoot) {
        if (root == null) return false;
        if (same(root, subRoot)) return true;
        // Only the search starts afresh lower down; a match never does.
        if (isSubtree(root.left, subRoot)) return true;
        return isSubtree(root.right, subRoot);
    }

    private boolean same(TreeNode a, TreeNode b) {
        if (a == null || b == null) return a == b;
        if (a.val != b.val) return false;
        return same(a.left, b.left) && same(a.right, b.right);
    }
}
