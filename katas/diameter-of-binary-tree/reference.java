class Solution {
    private int longest;

    public int diameterOfBinaryTree(TreeNode root) {
        longest = 0;
        height(root);
        return longest;
    }

    private int height(TreeNode node) {
        if (node == null) return 0;
        int left = height(node.left), right = height(node.right);
        // A path that turns here uses both sides; one going up, only one.
        longest = Math.max(longest, left + right);
        return 1 + Math.max(left, right);
    }
}
