class Solution {
    public boolean isSameTree(TreeNode p, TreeNode q) {
        // A gap matches only a gap: this is what compares the shapes.
        if (p == null || q == null) return p == q;
        if (p.val != q.val) return false;
        return isSameTree(p.left, q.left) && isSameTree(p.right, q.right);
    }
}
